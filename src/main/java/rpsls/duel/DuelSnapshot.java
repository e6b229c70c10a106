package rpsls.duel;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import rpsls.board.SideNames;
import rpsls.match.MatchId;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Slugged;
import rpsls.shell.LiveSnapshot;
import rpsls.shell.LiveSnapshot.Wait;

/**
 * A duel as one viewer sees it. Of the throws made ahead in a challenge it has only their number and one seal.
 *
 * @param allowed what the viewer can do now, besides throwing
 * @param timeLeft until the friend can claim the win from the viewer, once that is near
 * @param newEnding whether it is over, and this player has yet to see how
 */
record DuelSnapshot(
        Snapshot board,
        Stage stage,
        Optional<Name> host,
        Optional<Name> guest,
        Optional<Challenge> challenge,
        Set<DuelAction> allowed,
        Optional<Duration> timeLeft,
        boolean friendHere,
        Score series,
        Optional<Seat> offeredRematch,
        Optional<Seat> declinedRematch,
        boolean newEnding,
        Wait awaits,
        Instant steadyUntil)
        implements LiveSnapshot {

    enum Stage implements Slugged {
        /** The sender of a challenge is making their throws. */
        BEING_MADE,
        INVITING,
        LAPSED,
        CANCELLED,
        JOINED
    }

    /**
     * What only a challenge has.
     *
     * @param seals for the player who answers it
     * @param lapsed whether it ended because they stopped throwing
     */
    record Challenge(int throwsMade, Seals seals, boolean lapsed) {}

    MatchId id() {
        return board.matchId();
    }

    SideNames names() {
        return names(board);
    }

    /** The names for any seat's view of it. Someone who gave none, or one that would confuse, goes by their role. */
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

    boolean isLapsedChallenge() {
        return challenge.filter(Challenge::lapsed).isPresent();
    }

    /** Whether the viewer offered a rematch, and the friend said no. */
    boolean wasTurnedDown() {
        return !board.watching()
                && declinedRematch.equals(Optional.of(board.seat().other()));
    }

    /** Whether the viewer sent this challenge, and a friend is still playing it out. */
    boolean isBeingAnswered() {
        return stage == Stage.JOINED && challenge.isPresent() && board.isPlayable() && board.seat() == HOST;
    }

    /** Whether both players are expected to be there, so that it matters if one is away. */
    boolean isLive() {
        return stage == Stage.JOINED && board.isPlayable() && challenge.isEmpty();
    }

    /** Whether the friend would want to know that the viewer is there: now, or on taking up their invite or offer. */
    boolean wantsPresence() {
        boolean offering = allowed.contains(DuelAction.CANCEL_INVITE) || allowed.contains(DuelAction.WITHDRAW_REMATCH);
        return isLive() || (offering && challenge.isEmpty());
    }

    /** Whether this is a challenge whose sender has yet to see how it was answered. */
    boolean awaitsPlayback() {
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
