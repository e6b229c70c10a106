package rpsls.rules;

import static rpsls.rules.Seat.HOST;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A match between two seats. It holds counters and the open round, never a list of rounds, so a late round costs what
 * the first one does.
 *
 * @param run the host's wins in a row
 * @param pending the move of whichever seat has gone first in the open round
 */
public record Match(
        Variant variant,
        Format format,
        Status status,
        Score score,
        int run,
        @Nullable Move pending) {

    /** A match after a move, with the round that it revealed if the other seat had already moved. */
    public record Moved(Match next, Optional<Round> revealed) {}

    public static Match start(Variant variant, Format format) {
        return new Match(variant, format, Status.PLAYING, Score.START, 0, null);
    }

    public static Match invite(Variant variant, Format format) {
        return new Match(variant, format, Status.INVITING, Score.START, 0, null);
    }

    /** The number of the round being played, from 1. */
    public int openRound() {
        return score.rounds() + 1;
    }

    /** Makes a move, if the rules allow it. */
    public Result<Moved> move(Seat seat, Weapon weapon) {
        if (status != Status.PLAYING) {
            return Result.refused(Refusal.NOT_PLAYING);
        }
        if (pending != null && pending.seat() == seat) {
            return Result.refused(Refusal.ALREADY_MOVED);
        }
        if (!variant.allows(weapon)) {
            return Result.refused(Refusal.WEAPON_NOT_IN_PLAY);
        }
        if (pending == null) {
            Match waiting = new Match(variant, format, status, score, run, new Move(seat, weapon));
            return Result.of(new Moved(waiting, Optional.empty()));
        }
        Round round = seat == HOST ? new Round(weapon, pending.weapon()) : new Round(pending.weapon(), weapon);
        return Result.of(new Moved(after(round), Optional.of(round)));
    }

    /** Ends the match early. One that is already over keeps its ending. */
    public Match end(Status ending) {
        return status.isOver() ? this : new Match(variant, format, ending, score, run, null);
    }

    private Match after(Round round) {
        Score next = score.after(round);
        int nextRun = FiveInARow.runAfter(run, round);
        return new Match(variant, format, format.statusAt(next, nextRun), next, nextRun, null);
    }
}
