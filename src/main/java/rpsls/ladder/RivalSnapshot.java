package rpsls.ladder;

import java.util.Optional;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.opponent.habit.Habit;
import rpsls.rules.FiveInARow;
import rpsls.rules.Format;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/**
 * A try as its player sees it.
 *
 * @param habit the rival's, once the try is over
 */
record RivalSnapshot(Rival rival, Snapshot board, Seals seals, boolean hinted, Optional<Habit> habit, Climb climb) {

    static RivalSnapshot unbegun(Rival rival, Climb climb) {
        Snapshot board = Snapshot.unbegun(Variant.LIZARD_SPOCK, Format.FIVE_IN_A_ROW);
        return new RivalSnapshot(rival, board, Seals.NONE, false, Optional.empty(), climb);
    }

    boolean isOver() {
        return board.status().isOver();
    }

    boolean isCracked() {
        return board.status() == Status.CRACKED;
    }

    /** The stars that this try has earned, or the most that it still can. */
    int stars() {
        int soonest = board.score().rounds() + FiveInARow.WINS - FiveInARow.run(board.recent());
        return isOver() && !isCracked() ? 0 : Stars.forCrackIn(soonest, hinted);
    }
}
