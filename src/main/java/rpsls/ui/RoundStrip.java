package rpsls.ui;

import static rpsls.ui.Parts.data;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.ListItem;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** A dot for each round, marked with a letter as well as a colour. */
final class RoundStrip extends RoundList {

    RoundStrip() {
        super(Snapshot.RECENT);
        addClassName("strip");
        getElement().setAttribute("aria-label", say("board.strip"));
    }

    @Override
    void show(Snapshot snapshot) {
        super.show(snapshot);
        getElement().setAttribute("data-fixed", snapshot.format().length().isPresent());
    }

    @Override
    void describe(ListItem item, int number, Round round, Seat seat) {
        String outcome = round.outcome(seat).slug();
        data(item, "outcome", outcome);
        data(item, "mark", say("mark." + outcome));
        item.getElement().setAttribute("aria-label", say("outcome." + outcome));
    }
}
