package rpsls.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Optional;
import rpsls.match.MatchId;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Score;

/**
 * One player's go at a day's puzzle.
 *
 * @param offset the player's time zone when they opened it
 * @param late whether that was after its day
 * @param dropped whether it gave way to another try at its day when two browsers were linked, and so counts nowhere
 * @param toBeat the score of a friend whose link led to it
 */
record Try(
        MatchId id,
        LocalDate day,
        Instant openedAt,
        ZoneOffset offset,
        boolean late,
        boolean dropped,
        Score score,
        Optional<Habit> guess,
        boolean named,
        Optional<Score> toBeat) {
    static final String MODE = "DAILY";

    /** Of two tries at one day, the one to keep comes first: one that counts, then the further, then the earlier. */
    static final Comparator<Try> BEST_FIRST = Comparator.comparing((Try own) -> !own.counts())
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
        return isPlayedOut() && !late && !dropped;
    }

    /** Travelling east can skip a date, so the next day in the time zone that was left counts too. */
    boolean isFollowedBy(LocalDate later, Instant at) {
        LocalDate next = day.plusDays(1);
        return !later.isAfter(next) || !LocalDate.ofInstant(at, offset).isAfter(next);
    }
}
