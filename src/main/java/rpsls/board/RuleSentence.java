package rpsls.board;

import static java.util.Objects.requireNonNullElse;
import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.dom.Element;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * "Spock vaporizes Rock", with each weapon in its colour. The bundles hold the whole sentence and put square brackets
 * round the weapons, winner first.
 */
public final class RuleSentence extends Paragraph {

    /** Two weapons, with the words before, between and after them. */
    private static final int PARTS = 5;

    public RuleSentence() {
        addClassName("sentence");
        Stream.generate(() -> new Element("span")).limit(PARTS).forEach(getElement()::appendChild);
    }

    public void show(Round round) {
        if (round.outcome(HOST) == Outcome.DRAW) {
            show(marked(round), round.host());
        } else {
            show(marked(round), round.winner(), round.loser());
        }
    }

    /** Says that the player has moved, and with what if they have asked to see it. */
    public void showLocked(Optional<Weapon> faceUp) {
        faceUp.ifPresentOrElse(
                weapon -> show(say("board.locked", GameWords.name(weapon)), weapon),
                () -> show(say("board.face-down")));
    }

    /** Shows any sentence, with the weapons that it has in brackets. */
    void show(String sentence, Weapon... weapons) {
        // Plain words and weapons take turns. The parts stay from round to round, so only what differs is sent.
        String[] parts = Arrays.copyOf(sentence.split("[\\[\\]]", -1), PARTS);
        for (int i = 0; i < PARTS; i++) {
            Element part = getElement().getChild(i).setProperty("innerText", requireNonNullElse(parts[i], ""));
            if (i % 2 == 1 && i / 2 < weapons.length) {
                part.setAttribute("data-weapon", weapons[i / 2].slug());
            }
        }
    }

    /** The sentence without colours. */
    public static String text(Round round) {
        return marked(round).replace("[", "").replace("]", "");
    }

    /** Each pair in which the host's weapon wins. */
    public static List<Round> rules(Variant variant) {
        return variant.rounds().stream()
                .filter(round -> round.outcome(HOST) == Outcome.WIN)
                .toList();
    }

    private static String marked(Round round) {
        return round.outcome(HOST) == Outcome.DRAW
                ? say("rule.draw", GameWords.name(round.host()))
                : say("rule." + round.winner().slug() + "." + round.loser().slug());
    }
}
