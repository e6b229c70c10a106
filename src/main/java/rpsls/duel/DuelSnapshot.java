package rpsls.duel;

import java.util.Optional;
import rpsls.match.Presence;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.ui.Names;

/**
 * A duel as one viewer sees it.
 *
 * @param friend whether the other player is there; empty for someone who only watches
 * @param yourMatches matches won in this run of rematches
 * @param rematchId the rematch, for those who play in it
 */
record DuelSnapshot(
        Snapshot board,
        Optional<Name> host,
        Optional<Name> guest,
        boolean lapsed,
        Optional<Presence.State> friend,
        int yourMatches,
        int theirMatches,
        Rematch rematch,
        Optional<String> rematchId) {

    enum Rematch {
        /** For those who watch, and when the other player has been forgotten. */
        IMPOSSIBLE,
        POSSIBLE,
        OFFERED_BY_YOU,
        OFFERED_TO_YOU,
        UNDER_WAY,
        PLAYED
    }

    Names names() {
        return Names.inDuel(board, host, guest);
    }

    String friendsName() {
        return Names.isolated(names().right());
    }

    boolean isYourMove() {
        return board.isPlayable() && board.locked() == null;
    }

    /** Whether it is over, and no rematch can come of it for this viewer. */
    boolean isSettled() {
        return board.status().isOver() && (rematch == Rematch.IMPOSSIBLE || rematch == Rematch.PLAYED);
    }
}
