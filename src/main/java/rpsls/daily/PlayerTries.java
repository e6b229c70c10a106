package rpsls.daily;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** All of one player's tries, one for each day at most and the latest first, and what follows from them. */
record PlayerTries(List<Try> all) {
    Optional<Try> on(LocalDate day) {
        return all.stream().filter(own -> own.day().equals(day)).findFirst();
    }

    /**
     * The try that the player is shown on a day, if they have one. Going back in time leads to no earlier puzzle, and one
     * that was begun the day before can be finished.
     */
    Optional<Try> current(LocalDate today) {
        return all.stream()
                .filter(begun -> begun.rounds() > 0 && !begun.late())
                .findFirst()
                .filter(latest -> !latest.day().isBefore(latest.guess().isEmpty() ? today.minusDays(1) : today))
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
                .filter(own -> own.guess().isPresent() && !own.late())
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
                counted.stream().collect(Collectors.averagingInt(own -> own.named() ? 1 : 0)),
                counted.stream()
                        .collect(Collectors.averagingInt(own -> own.score().hostWins())),
                alive ? streaks.get(0) : 0,
                streaks.stream().max(Comparator.naturalOrder()).orElse(0),
                Week.of(now.toLocalDate()).days().stream()
                        .map(day -> day(day, now.toLocalDate()))
                        .toList());
    }

    DailyRecord.Day day(LocalDate day, LocalDate today) {
        Optional<Try> own = on(day);
        return new DailyRecord.Day(
                day,
                !day.isAfter(today),
                own.filter(Try::isPlayedOut)
                        .map(played -> new DayResult(played.score().hostWins(), played.named(), played.late())));
    }
}
