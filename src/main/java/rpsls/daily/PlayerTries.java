package rpsls.daily;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** All of one player's tries, one for each day at most and the latest first, and what follows from them. */
record PlayerTries(List<Try> all) {
    Optional<Try> on(LocalDate day) {
        return all.stream().filter(own -> own.day().equals(day)).findFirst();
    }

    /**
     * The try that the player is shown, if they have one: today's, or yesterday's while it can be finished on time. Going
     * back in time leads to no earlier puzzle.
     */
    Optional<Try> current(ZonedDateTime now) {
        LocalDate today = now.toLocalDate();
        return all.stream()
                .filter(begun -> begun.rounds() > 0 && !begun.isLateAt(now))
                .findFirst()
                .filter(latest -> !latest.isFinished() || !latest.day().isBefore(today))
                .or(() -> on(today));
    }

    /** The player's time zone when they last opened a puzzle, for when their browser cannot be asked. */
    ZoneOffset lastOffset() {
        return all.stream()
                .max(Comparator.comparing(Try::openedAt))
                .map(Try::offset)
                .orElse(ZoneOffset.UTC);
    }

    /** The first day whose puzzle is not done. It is today or earlier if there is one to play. */
    LocalDate nextDay() {
        return all.stream()
                .filter(Try::counts)
                .findFirst()
                .map(done -> done.day().plusDays(1))
                .orElse(LocalDate.EPOCH);
    }

    DailyRecord record(ZonedDateTime now) {
        List<Try> counted = all.stream().filter(Try::counts).toList();
        List<Integer> streaks = new ArrayList<>();
        for (int i = 0; i < counted.size(); i++) {
            Try later = counted.get(Math.max(0, i - 1));
            boolean goesOn = i > 0 && counted.get(i).isFollowedBy(later.day(), later.openedAt());
            streaks.add(goesOn ? streaks.remove(streaks.size() - 1) + 1 : 1);
        }
        boolean alive = !counted.isEmpty() && counted.get(0).isFollowedBy(now.toLocalDate(), now.toInstant());
        return new DailyRecord(
                counted.size(),
                counted.stream()
                        .flatMap(own -> own.result().stream())
                        .filter(PuzzleResult::isFiveInARow)
                        .toList(),
                alive ? streaks.get(0) : 0,
                streaks.stream().max(Comparator.naturalOrder()).orElse(0),
                Week.of(now.toLocalDate()).days().stream()
                        .map(day -> day(day, now.toLocalDate()))
                        .toList());
    }

    DailyRecord.Day day(LocalDate day, LocalDate today) {
        Optional<Try> finished = on(day).filter(Try::isFinished);
        return new DailyRecord.Day(
                day,
                !day.isAfter(today),
                on(day).filter(own -> own.rounds() > 0).isPresent(),
                finished.flatMap(Try::result),
                finished.filter(Try::late).isPresent());
    }
}
