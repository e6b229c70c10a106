package rpsls.board;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.text.Languages;
import rpsls.ui.Sketch;
import rpsls.ui.Words;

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
        String described = Words.list(outcomes.stream().map(GameWords::name).toList());
        Sketch sketch = new Sketch(dotCount * STEP, DOT, say("board.listed", say("board.strip"), described));
        // One path for each colour and one text for all the letters, since every throw sends the picture again.
        Map<String, StringBuilder> dots = new TreeMap<>();
        StringJoiner middles = new StringJoiner(" ");
        StringBuilder marks = new StringBuilder();
        for (int index = 0; index < outcomes.size(); index++) {
            String outcome = outcomes.get(index).slug();
            dots.computeIfAbsent(outcome, first -> new StringBuilder()).append("M" + middle(index, dotCount) + " 11h0");
            middles.add(String.valueOf(middle(index, dotCount)));
            marks.append(say("mark." + outcome));
        }
        dots.forEach((outcome, path) -> sketch.add("<path data-outcome='%s' d='%s'/>", outcome, path));
        for (int index = outcomes.size(); index < dotCount; index++) {
            sketch.add("<circle cx='%s' cy='11' r='9.5'/>", middle(index, dotCount));
        }
        setSvg(sketch.text(middles.toString(), 15, "mark", marks.toString()).svg());
    }

    /** The rounds run the way that the page is read. */
    private static int middle(int index, int dotCount) {
        int place = Languages.isRightToLeft(Words.language()) ? dotCount - 1 - index : index;
        return place * STEP + STEP / 2;
    }
}
