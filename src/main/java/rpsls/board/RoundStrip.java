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
        String described = outcomes.stream().map(GameWords::name).collect(joining(", "));
        Drawing drawing = new Drawing(places * STEP, DOT, say("board.strip") + ": " + described);
        // One path for each colour and one text for all the letters, since every throw sends the picture again.
        Map<String, StringBuilder> dots = new TreeMap<>();
        StringJoiner middles = new StringJoiner(" ");
        StringBuilder marks = new StringBuilder();
        for (int place = 0; place < outcomes.size(); place++) {
            String outcome = outcomes.get(place).slug();
            dots.computeIfAbsent(outcome, first -> new StringBuilder()).append("M" + middle(place) + " 11h0");
            middles.add(String.valueOf(middle(place)));
            marks.append(say("mark." + outcome));
        }
        dots.forEach((outcome, path) -> drawing.add("<path data-outcome='%s' d='%s'/>", outcome, path));
        for (int place = outcomes.size(); place < places; place++) {
            drawing.add("<circle cx='%s' cy='11' r='9.5'/>", middle(place));
        }
        setSvg(drawing.text(middles.toString(), 15, "mark", marks.toString()).svg());
    }

    private static int middle(int place) {
        return place * STEP + STEP / 2;
    }
}
