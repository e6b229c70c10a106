package rpsls.board;

import static rpsls.ui.Words.say;

import com.vaadin.flow.dom.Element;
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
    Element item(int number, Round round, Seat seat) {
        String outcome = round.outcome(seat).slug();
        return new Element("li")
                .setAttribute("data-outcome", outcome)
                .setAttribute("aria-label", say("outcome." + outcome))
                .setText(say("mark." + outcome));
    }
}
