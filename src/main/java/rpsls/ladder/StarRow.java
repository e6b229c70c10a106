package rpsls.ladder;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Element;
import java.util.stream.IntStream;

/** Three stars, of which some are lit. */
final class StarRow extends Span {
    StarRow(int lit) {
        addClassName("stars");
        attribute(this, "role", "img");
        IntStream.range(0, Stars.MOST).forEach(star -> getElement().appendChild(new Element("i")));
        show(lit);
    }

    void show(int lit) {
        attribute(this, "data-lit", String.valueOf(lit));
        attribute(this, "aria-label", say("ladder.stars", lit, Stars.MOST));
    }
}
