package rpsls.daily;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Optional;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Outcome;

/**
 * A try as its player sees it. It has the habit only once it is finished.
 *
 * @param firstEver whether the player has yet to throw in any puzzle
 * @param untilNext the whole minutes until the next puzzle, once this one is finished and there is none to play today
 */
record DailySnapshot(
        LocalDate day,
        boolean late,
        boolean firstEver,
        Optional<PuzzleResult> toBeat,
        Snapshot board,
        Seals seals,
        Optional<Ending> ending,
        Optional<Duration> untilNext) {

    /** What a player is told once the try is finished. */
    record Ending(Habit habit, PuzzleResult result, DailyRecord record, Optional<Others> others) {}

    /** How many others finished the day on time, the share of them who cracked it, and the mean round of those cracks. */
    record Others(int players, double cracked, double meanRound) {}

    /** Whether a try that was on time when this was read can no longer be finished so. */
    boolean isOvertakenAt(ZonedDateTime now) {
        return ending.isEmpty() && !late && Puzzle.isOverdue(day, board.score().rounds(), now);
    }

    /** Whether only the countdown has moved, for which nothing need be built again. */
    boolean differsOnlyInMinutesLeft(DailySnapshot other) {
        return untilNext.isPresent()
                && other.untilNext.isPresent()
                && other.equals(new DailySnapshot(day, late, firstEver, toBeat, board, seals, ending, other.untilNext));
    }

    /** How the player's result compares with the one to beat, once there is one. */
    Optional<Outcome> verdict() {
        return ending.flatMap(own -> toBeat.flatMap(own.result()::against));
    }
}
