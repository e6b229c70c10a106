package rpsls.ui;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Parts.data;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasText;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.regex.Pattern;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * "Spock vaporizes Rock", with each weapon in its colour. The bundles hold the whole sentence and put square brackets
 * round the weapons, winner first.
 */
public final class RuleSentence extends Paragraph {

    private static final Pattern BRACKET = Pattern.compile("[\\[\\]]");

    private final List<HasText> parts = List.of(new Text(""), new Span(), new Text(""), new Span(), new Text(""));

    RuleSentence() {
        addClassName("sentence");
        parts.forEach(part -> add((Component) part));
    }

    void show(Round round) {
        show(marked(round));
        data((Span) parts.get(1), "weapon", round.winner().slug());
        data((Span) parts.get(3), "weapon", round.loser().slug());
    }

    void show(String sentence) {
        String[] pieces = BRACKET.split(sentence, parts.size());
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).setText(i < pieces.length ? pieces[i] : "");
        }
    }

    /** The sentence without colours. */
    public static String text(Round round) {
        return BRACKET.matcher(marked(round)).replaceAll("");
    }

    /** Each pair in which the host's weapon wins. */
    static List<Round> rules(Variant variant) {
        return variant.weapons().stream()
                .flatMap(host -> variant.weapons().stream().map(guest -> new Round(host, guest)))
                .filter(round -> round.outcome(HOST) == Outcome.WIN)
                .toList();
    }

    private static String marked(Round round) {
        return round.outcome(HOST) == Outcome.DRAW
                ? say("rule.draw", Words.name(round.host()))
                : say("rule." + round.winner().slug() + "." + round.loser().slug());
    }
}
