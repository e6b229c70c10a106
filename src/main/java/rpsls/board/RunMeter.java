package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import java.util.stream.IntStream;
import rpsls.rules.FiveInARow;

/** Five lights, of which one is lit for each win in a row. */
final class RunMeter extends Div {
    RunMeter() {
        setId("run");
        attribute(this, "role", "img");
        IntStream.range(0, FiveInARow.WINS).forEach(win -> getElement().appendChild(new Element("i")));
    }

    void show(int run) {
        attribute(this, "data-lit", String.valueOf(run));
        attribute(this, "aria-label", say("five.run", run, FiveInARow.WINS));
    }
}
