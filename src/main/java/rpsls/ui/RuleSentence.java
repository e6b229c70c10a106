package rpsls.ui;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Parts.data;
import static rpsls.ui.Parts.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.regex.Pattern;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * "Spock vaporizes Rock", with each weapon in its colour. The bundles hold the whole sentence and put square brackets
 * round the weapons, winner first.
 */
public final class RuleSentence extends Paragraph {

    private static final Pattern BRACKET = Pattern.compile("[\\[\\]]");

    private final List<Component> parts = List.of(new Text(""), new Span(), new Text(""), new Span(), new Text(""));

    RuleSentence() {
        addClassName("sentence");
        add(parts);
    }

    void show(Round round) {
        show(marked(round), round.winner(), round.loser());
    }

    /** Shows any sentence, with the weapons that it has in brackets. */
    void show(String sentence, Weapon... weapons) {
        for (int i = 0; i < weapons.length; i++) {
            data(parts.get(2 * i + 1), "weapon", weapons[i].slug());
        }
        String[] pieces = BRACKET.split(sentence, parts.size());
        for (int i = 0; i < parts.size(); i++) {
            write(parts.get(i), i < pieces.length ? pieces[i] : "");
        }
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
