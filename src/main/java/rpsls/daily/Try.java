package rpsls.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.Optional;
import rpsls.match.MatchId;

/**
 * One player's go at a day's puzzle.
 *
 * @param offset the player's time zone when they opened it
 * @param late whether it was opened after its day, or has had a throw that was {@linkplain Puzzle#isOverdue overdue}
 * @param dropped whether it gave way to another try at its day when two browsers were linked, and so counts nowhere
 * @param result empty until it is finished
 * @param toBeat the result of a friend whose link led to it
 */
record Try(
        MatchId id,
        LocalDate day,
        Instant openedAt,
        ZoneOffset offset,
        boolean late,
        boolean dropped,
        int rounds,
        Optional<PuzzleResult> result,
        Optional<PuzzleResult> toBeat) {

    static final String MODE = "DAILY";

    /** Of two tries at one day, the one to keep comes first. Between finished ones, the score plays no part. */
    static final Comparator<Try> BEST_FIRST = Comparator.comparing((Try own) -> !own.counts())
            .thenComparing(own -> !own.isFinished())
            .thenComparing(own -> own.isFinished() ? 0 : -own.rounds())
            .thenComparing(Try::openedAt);

    boolean isFinished() {
        return result.isPresent();
    }

    /** Whether it is late, or can no longer be finished on time. */
    boolean isLateAt(ZonedDateTime now) {
        return late || (!isFinished() && Puzzle.isOverdue(day, rounds, now));
    }

    /** Whether it goes into the player's record and their circles. */
    boolean counts() {
        return isFinished() && !late && !dropped;
    }

    /** Travelling east can skip a date, so the next day in the time zone that was left counts too. */
    boolean isFollowedBy(LocalDate later, Instant at) {
        LocalDate next = day.plusDays(1);
        return !later.isAfter(next) || !LocalDate.ofInstant(at, offset).isAfter(next);
    }
}
