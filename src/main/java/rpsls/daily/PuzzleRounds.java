package rpsls.daily;

import static rpsls.board.GameWords.name;
import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.board.GameWords;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.TwoPart;
import rpsls.rules.Outcome;
import rpsls.rules.Round;

/** Every round so far, with the Creature's hand above the player's. They are the evidence, so they stay in view. */
final class PuzzleRounds extends Div {
    private final OrderedList rounds = withId(new OrderedList(), "puzzle-rounds");

    PuzzleRounds() {
        addClassName("rounds-so-far");
        Div rows = box("rows-of", new Span(say("daily.row.its")), new Span(say("daily.row.yours")));
        rows.getElement().setAttribute("aria-hidden", "true");
        IntStream.range(0, Puzzle.ROUNDS).forEach(round -> rounds.getElement().appendChild(new Element("li")));
        add(rows, rounds);
    }

    /** Shows the rounds. Once the habit is known, those in which its condition held are marked. */
    void show(List<Round> played, Optional<Habit> habit) {
        for (int i = 0; i < Puzzle.ROUNDS; i++) {
            Element column = rounds.getElement().getChild(i);
            if (i < played.size()) {
                describe(column, i + 1, played.get(i));
            } else {
                Stream.of("data-hands", "data-outcome", "aria-label").forEach(column::removeAttribute);
            }
            column.setAttribute(
                    "data-condition",
                    habit.isPresent()
                            && habit.get() instanceof TwoPart parts
                            && parts.when().holdsAfter(played.subList(0, i)));
        }
    }

    private static void describe(Element column, int number, Round round) {
        Outcome outcome = round.outcome(HOST);
        String spoken = say("daily.round", number, name(round.guest()), name(round.host()), name(outcome));
        column.setAttribute("data-hands", GameWords.hands(round))
                .setAttribute("data-outcome", outcome.slug())
                .setAttribute("aria-label", spoken);
    }
}
