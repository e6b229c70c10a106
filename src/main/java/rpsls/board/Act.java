package rpsls.board;

import static rpsls.rules.Seat.HOST;

import com.vaadin.flow.component.html.Div;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/**
 * Two weapons acting out their rule, the host's on the left. It plays once, when it comes into the page, and its last
 * pose stays. Each hand is 1em wide, so a font size sets its size. It is only a picture: say the rule in words as well.
 */
public final class Act extends Div {

    public Act(Round round) {
        getElement().setProperty("innerHTML", markup(round));
    }

    /** The act as HTML. The winner always comes first, and the stylesheet mirrors the picture if that is the guest. */
    public static String markup(Round round) {
        Outcome outcome = round.outcome(HOST);
        String name = outcome == Outcome.DRAW
                ? outcome.slug()
                : round.winner().slug() + "-" + round.loser().slug();
        return "<div class=act data-act=" + name + " data-outcome=" + outcome.slug() + ">" + hand(round.winner(), 1)
                + hand(round.loser(), 4) + "</div>";
    }

    /** A hand is drawn once for each piece that it can break into. */
    static String hand(Weapon weapon, int pieces) {
        return "<span class=hand data-weapon=" + weapon.slug() + ">" + "<i></i>".repeat(pieces) + "</span>";
    }
}
