package rpsls.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rpsls.match.MatchId;

/**
 * One player's go at a day's puzzle.
 *
 * @param offset the player's time zone when they opened it
 */
record Try(MatchId id, LocalDate day, Instant openedAt, ZoneOffset offset, int rounds, Optional<PuzzleHabit> guess) {
    static final String MODE = "DAILY";

    /** The latest day first. Of two tries at one day, the one that counts: the further, and then the earlier. */
    static final Comparator<Try> ORDER = Comparator.comparing(Try::day, Comparator.reverseOrder())
            .thenComparing(own -> own.guess.isEmpty())
            .thenComparing(Try::rounds, Comparator.reverseOrder())
            .thenComparing(Try::openedAt);

    boolean isPlayedOut() {
        return rounds == Puzzle.ROUNDS;
    }

    /**
     * The try that a player is shown on a day, if they have one, given theirs with the latest first. Going back in time
     * leads to no earlier puzzle, and one that was begun the day before can be finished.
     */
    static Optional<Try> current(List<Try> tries, LocalDate today) {
        return tries.stream()
                .filter(begun -> begun.rounds > 0)
                .findFirst()
                .filter(latest -> !latest.day.isBefore(latest.guess.isEmpty() ? today.minusDays(1) : today))
                .or(() -> tries.stream()
                        .filter(opened -> opened.day.equals(today))
                        .findFirst());
    }

    /** The days played in a row up to a day, given a player's tries with the latest first. */
    static int streak(List<Try> tries, LocalDate upTo) {
        int days = 0;
        Try later = null;
        for (Try earlier : tries) {
            if (earlier.day.isAfter(upTo)
                    || !earlier.isPlayedOut()
                    || (later != null && later.day.equals(earlier.day))) {
                continue;
            }
            if (later != null && !later.follows(earlier)) {
                break;
            }
            days++;
            later = earlier;
        }
        return days;
    }

    /** Travelling east can skip a date, so the next day in the time zone that was left counts too. */
    private boolean follows(Try earlier) {
        LocalDate next = earlier.day.plusDays(1);
        return day.equals(next)
                || !LocalDate.ofInstant(openedAt, earlier.offset).isAfter(next);
    }
}
