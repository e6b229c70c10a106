package rpsls.duel;

import static rpsls.ui.Words.say;

/** The line under a duel's result: whatever matters most just now. */
final class DuelRemarks {

    private DuelRemarks() {}

    static String of(DuelSnapshot duel) {
        if (duel.board().status().isOver()) {
            return switch (duel.rematch()) {
                case OFFERED_BY_YOU -> say("rematch.offered", duel.friendsName());
                case OFFERED_TO_YOU -> say("rematch.wanted", duel.friendsName());
                default -> duel.names().earlyEnding(duel.board());
            };
        }
        return duel.friend()
                .map(friend -> switch (friend) {
                    case HERE -> duel.board().opponentMoved() ? say("duel.friend-moved", duel.friendsName()) : "";
                    case AWAY -> say("duel.friend-away", duel.friendsName());
                    case GONE -> say("duel.friend-gone", duel.friendsName());
                })
                .orElseGet(() -> say("duel.watching"));
    }
}
