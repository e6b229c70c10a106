package rpsls.duel;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import rpsls.board.SideNames;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.rules.Seal;
import rpsls.rules.Seat;
import rpsls.rules.Slugged;

/**
 * A duel as one viewer sees it. Of the throws made ahead in a challenge it has only their number and one seal.
 *
 * @param allowed what the viewer can do now, besides throwing
 * @param claimableAt from when the player whose move is locked may claim; empty for someone who watches
 * @param mayBeFollowed whether it is over, and a rematch can still come of it
 * @param newEnding whether it is over, and this player has yet to see how
 * @param steadyUntil when time alone will next change any of this
 */
record DuelSnapshot(
        Snapshot board,
        Stage stage,
        Optional<Name> host,
        Optional<Name> guest,
        Optional<Challenge> challenge,
        Set<DuelAction> allowed,
        Optional<Instant> claimableAt,
        Series series,
        boolean mayBeFollowed,
        Optional<Seat> offeredRematch,
        boolean newEnding,
        Instant steadyUntil) {

    enum Stage implements Slugged {
        /** The sender of a challenge is making their throws. */
        BEING_MADE,
        INVITING,
        LAPSED,
        CANCELLED,
        JOINED
    }

    /** The seals are for the player who answers it. */
    record Challenge(int throwsMade, Optional<String> sealHash, Optional<Seal> opened) {}

    MatchId id() {
        return board.matchId();
    }

    SideNames names() {
        return names(board);
    }

    /**
     * The names for any seat's view of this duel. Someone who gave none, or one that would confuse, goes by their role.
     */
    SideNames names(Snapshot view) {
        if (view.watching()) {
            SideNames names = new SideNames(orElse(host, "side.host"), orElse(guest, "side.guest"));
            if (names.areAlike()) {
                names = new SideNames(withRole(names.left(), "side.host"), withRole(names.right(), "side.guest"));
            }
            return view.seat() == HOST ? names : new SideNames(names.right(), names.left());
        }
        SideNames names = new SideNames(say("side.you"), orElse(view.seat() == HOST ? guest : host, "side.friend"));
        return names.areAlike() ? new SideNames(names.left(), withRole(names.right(), "side.friend")) : names;
    }

    String friendsName() {
        return isolated(names().right());
    }

    /** Whether both players are expected to be there, so that it matters if one is away. */
    boolean isLive() {
        return stage == Stage.JOINED && board.isPlayable() && challenge.isEmpty();
    }

    /** Whether the viewer has sent an invite, and is expected to be there when it is taken up. */
    boolean awaitsGuest() {
        return stage == Stage.INVITING && !board.watching() && challenge.isEmpty();
    }

    /** Whether this is a challenge that its sender is about to see answered. */
    boolean unfolds() {
        return newEnding
                && challenge.isPresent()
                && board.seat() == HOST
                && board.score().rounds() > 0;
    }

    private static String orElse(Optional<Name> name, String roleKey) {
        return name.map(Name::text).orElseGet(() -> say(roleKey));
    }

    private static String withRole(String name, String roleKey) {
        return say("side.with-role", isolated(name), say(roleKey));
    }
}
