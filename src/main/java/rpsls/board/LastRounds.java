package rpsls.board;

import static rpsls.ui.Components.data;
import static rpsls.ui.Words.say;

import com.vaadin.flow.dom.Element;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** The last few rounds in words, each with both hands. */
final class LastRounds extends RoundList {

    private static final int ROWS = 4;

    LastRounds() {
        super(ROWS);
        addClassName("last-rounds");
        data(this, "empty", say("board.no-rounds"));
    }

    @Override
    Element item(int number, Round round, Seat seat) {
        return new Element("li")
                .setAttribute("value", String.valueOf(number))
                .setAttribute("data-left", round.weapon(seat).slug())
                .setAttribute("data-right", round.weapon(seat.other()).slug())
                .setText(RuleSentence.text(round));
    }
}
