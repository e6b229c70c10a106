package rpsls.duel;

import static rpsls.ui.Words.say;

import rpsls.match.Snapshot;
import rpsls.rules.Format;
import rpsls.rules.Status;

/** The line under the result: whatever matters most just now. */
final class DuelRemark {

    private DuelRemark() {}

    static String of(DuelSnapshot duel) {
        Snapshot match = duel.board();
        if (duel.stage() == DuelSnapshot.Stage.BEING_MADE) {
            return say("challenge.making");
        }
        if (match.status().isOver()) {
            return afterTheEnd(duel);
        }
        if (match.watching()) {
            return say("duel.watching");
        }
        String friend = duel.friendsName();
        if (duel.allowed().contains(DuelAction.CLAIM)) {
            return say("duel.claimable", friend);
        }
        if (duel.timeLeft().isPresent()) {
            return say("duel.hurry", friend);
        }
        if (duel.isBeingAnswered()) {
            return say("challenge.being-answered", friend);
        }
        if (duel.challenge().isPresent()) {
            return match.score().rounds() == 0 ? say("challenge.answering", friend) : "";
        }
        if (match.opponentMoved()) {
            return say("duel.friend-moved", friend);
        }
        if (duel.friendHere()) {
            return "";
        }
        return say(match.locked() == null ? "duel.friend-away" : "duel.friend-away.locked", friend);
    }

    private static String afterTheEnd(DuelSnapshot duel) {
        Snapshot match = duel.board();
        if (duel.offeredRematch().isPresent() && !match.watching()) {
            return say(
                    duel.offeredRematch().get() == match.seat() ? "rematch.offered" : "rematch.wanted",
                    duel.friendsName());
        }
        if (duel.wasTurnedDown()) {
            return say("rematch.declined", duel.friendsName());
        }
        if (duel.isLapsedChallenge()) {
            return say(match.result().isPresent() ? "challenge.lapsed.decided" : "challenge.lapsed");
        }
        if (match.status() == Status.ABANDONED) {
            return say("duel.called-off");
        }
        return match.status() == Status.COMPLETED && match.format() == Format.ENDLESS
                ? say("duel.ended")
                : duel.names().earlyEnding(match);
    }
}
