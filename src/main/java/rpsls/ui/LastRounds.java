package rpsls.ui;

import static rpsls.ui.Parts.data;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.ListItem;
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
    void describe(ListItem item, int number, Round round, Seat seat) {
        item.setText(RuleSentence.text(round));
        item.getElement().setAttribute("value", String.valueOf(number));
        data(item, "left", round.weapon(seat).slug());
        data(item, "right", round.weapon(seat.other()).slug());
    }
}
