package rpsls.duel;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.util.Optional;
import rpsls.board.SideNames;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.player.Name;

/**
 * A duel as one viewer sees it.
 *
 * @param friend whether the other player is there; empty for someone who only watches
 * @param rematchId the rematch, for those who play in it
 */
record DuelSnapshot(
        Snapshot board,
        Optional<Name> host,
        Optional<Name> guest,
        boolean lapsed,
        Optional<Presence.State> friend,
        Series series,
        Rematch rematch,
        Optional<MatchId> rematchId) {

    enum Rematch {
        /** For those who watch, and when the other player has been forgotten. */
        IMPOSSIBLE,
        POSSIBLE,
        OFFERED_BY_YOU,
        OFFERED_TO_YOU,
        UNDER_WAY,
        PLAYED
    }

    SideNames names() {
        return names(board);
    }

    /** The names for any seat's view of this duel. Someone who gave none goes by their role. */
    SideNames names(Snapshot view) {
        return view.watching()
                ? new SideNames(orElse(host, "side.host"), orElse(guest, "side.guest"))
                : new SideNames(say("side.you"), orElse(view.seat() == HOST ? guest : host, "side.friend"));
    }

    String friendsName() {
        return isolated(names().right());
    }

    /** The line under the result: whatever matters most just now. */
    String remark() {
        if (board.status().isOver()) {
            return switch (rematch) {
                case OFFERED_BY_YOU -> say("rematch.offered", friendsName());
                case OFFERED_TO_YOU -> say("rematch.wanted", friendsName());
                default -> names().earlyEnding(board);
            };
        }
        return friend.map(state -> switch (state) {
                    case HERE -> board.opponentMoved() ? say("duel.friend-moved", friendsName()) : "";
                    case AWAY -> say("duel.friend-away", friendsName());
                    case GONE -> say("duel.friend-gone", friendsName());
                })
                .orElseGet(() -> say("duel.watching"));
    }

    boolean isYourMove() {
        return board.isPlayable() && board.locked() == null;
    }

    /** Whether it is over, and no rematch can come of it for this viewer. */
    boolean isSettled() {
        return board.status().isOver() && (rematch == Rematch.IMPOSSIBLE || rematch == Rematch.PLAYED);
    }

    private static String orElse(Optional<Name> name, String roleKey) {
        return name.map(Name::text).orElseGet(() -> say(roleKey));
    }
}
