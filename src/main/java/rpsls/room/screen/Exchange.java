package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import rpsls.board.Act;
import rpsls.board.RuleSentence;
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

        RuleSentence rule = styled(new RuleSentence(), "exchange-rule");
        rule.show(round);
        add(
                name(view, near, round.outcome(Seat.HOST)),
                new Act(round),
                name(view, far, round.outcome(Seat.GUEST)),
                rule);
    }

    private static Span name(RoomSnapshot view, Entrant entrant, Outcome outcome) {
        String text = RoomWords.name(view, entrant.number());
        Span name = write(new Span(), text);
        name.getElement().setAttribute("data-long", RoomWords.isLong(text));
        attribute(name, "data-fared", outcome.slug());
        return name;
    }
}
