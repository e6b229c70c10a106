package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.write;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import rpsls.board.Act;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Entrant;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** What the two of a knockout's pair threw in the last round, between their names. */
final class Exchange extends Div {

    Exchange(RoomSnapshot view, Entrant near, Entrant far) {
        addClassName("exchange");
        Round round = new Round(
                near.last().orElseThrow().weapon(), far.last().orElseThrow().weapon());

        add(name(view, near, round.outcome(Seat.HOST)), new Act(round), name(view, far, round.outcome(Seat.GUEST)));
    }

    private static Span name(RoomSnapshot view, Entrant entrant, Outcome outcome) {
        Span name = write(new Span(), RoomWords.name(view, entrant.number()));
        attribute(name, "data-fared", outcome.slug());
        return name;
    }
}
