package rpsls.stats;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.stream.IntStream;
import rpsls.match.tells.Calls;
import rpsls.ui.Sketch;
import rpsls.ui.Words;

/**
 * The share of throws that the Mind Reader called, over time, beside chance. A bar is a match's worth of throws, or
 * more once there are too many matches to show.
 */
final class CallsChart extends Svg {

    private static final int MOST_BARS = 10;
    private static final int MATCH = 10;
    private static final int WIDTH = 320;
    private static final int HEIGHT = 170;
    private static final double LEFT = 50;
    private static final double FLOOR = 146;
    private static final double REACH = 136;
    private static final double WIDEST_BAR = 44;

    private final int throwsInABar;

    CallsChart(Calls calls, double chance) {
        int bars = Math.max(1, Math.min(MOST_BARS, calls.size() / MATCH));
        throwsInABar = Math.round((float) calls.size() / bars);
        List<Double> rates = IntStream.range(0, bars)
                .mapToObj(bar -> calls.between(bar * calls.size() / bars, (bar + 1) * calls.size() / bars)
                        .rate())
                .toList();
        double top = rates.stream().anyMatch(rate -> rate > 0.6) ? 1 : 0.6;
        String shares =
                Words.list(rates.stream().map(rate -> say("stats.share", rate)).toList());

        Sketch sketch = new Sketch(WIDTH, HEIGHT, say("progress.described", shares, chance));
        double slot = (WIDTH - LEFT) / bars;
        double width = Math.min(WIDEST_BAR, slot - 5);
        for (int bar = 0; bar < bars; bar++) {
            // A stub shows that there were throws, even if none was called.
            double height = Math.max(2, REACH * rates.get(bar) / top);
            sketch.add(
                    "<rect class='bar' x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='3'/>",
                    LEFT + slot * (bar + 0.5) - width / 2, FLOOR - height, width, height);
        }
        double level = FLOOR - REACH * chance / top;
        sketch.add(
                        "<path class='axis' d='M%.1f %.1fH%dM%.1f %.1fH%d'/>",
                        LEFT, FLOOR, WIDTH, LEFT, FLOOR - REACH, WIDTH)
                .add("<path class='chance' d='M%.1f %.1fH%d'/>", LEFT, level, WIDTH)
                .text(LEFT - 5, FLOOR - REACH + 5, "end", say("stats.share", top))
                .text(LEFT - 5, level + 5, "strong end", say("stats.share", chance))
                .text(LEFT, HEIGHT - 5, "start", say("stats.rounds-ago", calls.size()))
                .text(WIDTH, HEIGHT - 5, "end", say("stats.now"));
        getElement().getClassList().add("chart");
        setSvg(sketch.svg());
    }

    int throwsInABar() {
        return throwsInABar;
    }
}
