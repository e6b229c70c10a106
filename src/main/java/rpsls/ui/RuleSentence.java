package rpsls.ui;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * "Spock vaporizes Rock", with each weapon in its colour. The bundles hold the whole sentence and put square brackets
 * round the weapons, winner first.
 */
public final class RuleSentence extends Paragraph {

    RuleSentence() {
        addClassName("sentence");
    }

    void show(Round round) {
        if (round.outcome(HOST) == Outcome.DRAW) {
            show(marked(round), round.host());
        } else {
            show(marked(round), round.winner(), round.loser());
        }
    }

    /** Shows any sentence, with the weapons that it has in brackets. */
    void show(String sentence, Weapon... weapons) {
        String markup = Markup.escape(sentence).replace("]", "</span>");
        for (Weapon weapon : weapons) {
            int bracket = markup.indexOf('[');
            markup = markup.substring(0, bracket) + "<span data-weapon='" + weapon.slug() + "'>"
                    + markup.substring(bracket + 1);
        }
        Markup.fill(this, markup);
    }

    /** The sentence without colours. */
    public static String text(Round round) {
        return marked(round).replace("[", "").replace("]", "");
    }

    /** Each pair in which the host's weapon wins. */
    static List<Round> rules(Variant variant) {
        return variant.rounds().stream()
                .filter(round -> round.outcome(HOST) == Outcome.WIN)
                .toList();
    }

    private static String marked(Round round) {
        return round.outcome(HOST) == Outcome.DRAW
                ? say("rule.draw", Words.name(round.host()))
                : say("rule." + round.winner().slug() + "." + round.loser().slug());
    }
}
