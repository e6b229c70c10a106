package rpsls.board;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.ui.Sketch;

/** A dot for each of the latest rounds, marked with a letter as well as a colour, and a ring for each round to come. */
public final class RoundStrip extends Svg {

    private static final int STEP = 28;
    private static final int DOT = 22;

    public RoundStrip() {
        getElement().getClassList().add("strip");
    }

    public void show(Snapshot snapshot) {
        List<Outcome> outcomes = snapshot.outcomes();
        int dotCount = snapshot.format().length().orElse(outcomes.size());
        String described = outcomes.stream().map(GameWords::name).collect(joining(", "));
        Sketch sketch = new Sketch(dotCount * STEP, DOT, say("board.strip") + ": " + described);
        // One path for each colour and one text for all the letters, since every throw sends the picture again.
        Map<String, StringBuilder> dots = new TreeMap<>();
        StringJoiner middles = new StringJoiner(" ");
        StringBuilder marks = new StringBuilder();
        for (int index = 0; index < outcomes.size(); index++) {
            String outcome = outcomes.get(index).slug();
            dots.computeIfAbsent(outcome, first -> new StringBuilder()).append("M" + middle(index) + " 11h0");
            middles.add(String.valueOf(middle(index)));
            marks.append(say("mark." + outcome));
        }
        dots.forEach((outcome, path) -> sketch.add("<path data-outcome='%s' d='%s'/>", outcome, path));
        for (int index = outcomes.size(); index < dotCount; index++) {
            sketch.add("<circle cx='%s' cy='11' r='9.5'/>", middle(index));
        }
        setSvg(sketch.text(middles.toString(), 15, "mark", marks.toString()).svg());
    }

    private static int middle(int index) {
        return index * STEP + STEP / 2;
    }
}
