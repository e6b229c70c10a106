package rpsls.ladder;

import static rpsls.ui.Words.say;

import rpsls.opponent.OpponentKind;
import rpsls.ui.PublicAddress;
import rpsls.ui.ShareButton;

/** What there is for a player who has cracked the Dragon. */
final class Summit {
    private Summit() {}

    static ShareButton shareButton(Climb climb, PublicAddress address) {
        String text = String.join(
                "\n",
                "🐉 " + say("ladder.share"),
                "⭐ " + say("ladder.total", climb.stars(), Climb.ALL_STARS),
                address.link(LadderView.ROUTE));
        return new ShareButton("share", say("action.share"), text);
    }

    /** Where an opponent from beyond the ladder is played. */
    static String addressOf(OpponentKind kind) {
        return "./?opponent=" + kind.slug();
    }
}
