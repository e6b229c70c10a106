package rpsls.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.rules.Score;

/**
 * One player's go at a day's puzzle.
 *
 * @param offset the player's time zone when they opened it
 * @param late whether that was after its day
 * @param toBeat the score of a friend whose link led to it
 */
record Try(
        MatchId id,
        LocalDate day,
        Instant openedAt,
        ZoneOffset offset,
        boolean late,
        Score score,
        Optional<PuzzleHabit> guess,
        boolean named,
        Optional<Score> toBeat) {
    static final String MODE = "DAILY";

    /** The latest day first. Of two tries at one day, the one to keep: one that counts, then the further, then the earlier. */
    static final Comparator<Try> ORDER = Comparator.comparing(Try::day, Comparator.reverseOrder())
            .thenComparing(own -> !own.counts())
            .thenComparing(own -> own.guess.isEmpty())
            .thenComparing(Try::rounds, Comparator.reverseOrder())
            .thenComparing(Try::openedAt);

    int rounds() {
        return score.rounds();
    }

    boolean isPlayedOut() {
        return rounds() == Puzzle.ROUNDS;
    }

    /** Whether it goes into the player's record and their circles. */
    boolean counts() {
        return isPlayedOut() && !late;
    }

    /** Travelling east can skip a date, so the next day in the time zone that was left counts too. */
    boolean isFollowedBy(LocalDate later, Instant at) {
        LocalDate next = day.plusDays(1);
        return !later.isAfter(next) || !LocalDate.ofInstant(at, offset).isAfter(next);
    }
}
