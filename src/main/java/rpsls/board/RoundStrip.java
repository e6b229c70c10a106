package rpsls.board;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.ui.Drawing;

/** A dot for each of the latest rounds, marked with a letter as well as a colour, and a ring for each round to come. */
public final class RoundStrip extends Svg {

    private static final int STEP = 28;
    private static final int DOT = 22;

    public RoundStrip() {
        getElement().getClassList().add("strip");
    }

    public void show(Snapshot snapshot) {
        List<Outcome> outcomes = snapshot.outcomes();
        int places = snapshot.format().length().orElse(outcomes.size());
        Drawing drawing = new Drawing(
                places * STEP,
                DOT,
                outcomes.stream()
                        .map(outcome -> say("outcome." + outcome.slug()))
                        .collect(joining(", ", say("board.strip") + ": ", "")));
        for (int place = 0; place < places; place++) {
            int x = place * STEP + STEP / 2;
            if (place < outcomes.size()) {
                String outcome = outcomes.get(place).slug();
                drawing.add("<circle data-outcome='%s' cx='%s' cy='11' r='11'/>", outcome, x)
                        .text(x, 15, "mark", say("mark." + outcome));
            } else {
                drawing.add("<circle cx='%s' cy='11' r='9.5'/>", x);
            }
        }
        setSvg(drawing.svg());
    }
}
