package rpsls.stats;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import rpsls.board.GameWords;
import rpsls.board.WeaponIcons;
import rpsls.match.tells.Played;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Sketch;

/** A bar for each weapon: as long as its share of the throws, and split by how those rounds ended. */
final class WeaponChart extends Svg {
    private static final int WIDTH = 320;
    private static final int ROW = 46;
    private static final int LEFT = 38;
    private static final int BAR = 14;

    private record Bar(Weapon weapon, Results fared, double share) {
        static Bar of(Weapon weapon, List<Played> rounds) {
            Results fared = Results.of(
                    rounds.stream().filter(round -> round.yours() == weapon).map(Played::outcome));
            return new Bar(weapon, fared, (double) fared.total() / rounds.size());
        }

        String describe() {
            return say(
                    "stats.weapon-described",
                    GameWords.name(weapon),
                    share,
                    fared.wins(),
                    fared.draws(),
                    fared.losses());
        }
    }

    WeaponChart(List<Played> rounds, Variant variant) {
        List<Bar> bars =
                variant.weapons().stream().map(weapon -> Bar.of(weapon, rounds)).toList();
        int longest = bars.stream().mapToInt(bar -> bar.fared.total()).max().orElseThrow();
        double perRound = (WIDTH - LEFT) / (double) longest;
        String description = bars.stream().map(Bar::describe).collect(joining(" "));
        Sketch sketch = new Sketch(WIDTH, ROW * bars.size(), description);
        for (Bar bar : bars) {
            int top = ROW * bars.indexOf(bar);
            WeaponIcons.sketch(sketch, 0, top + 6, 30, bar.weapon);
            sketch.text(LEFT, top + 16, "strong", say("stats.weapon-share", GameWords.name(bar.weapon), bar.share));
            sketch.text(WIDTH, top + 16, "end", bar.fared.inWords());
            double x = sketchPart(sketch, LEFT, top, bar.fared.wins() * perRound, Outcome.WIN);
            x = sketchPart(sketch, x, top, bar.fared.draws() * perRound, Outcome.DRAW);
            sketchPart(sketch, x, top, bar.fared.losses() * perRound, Outcome.LOSS);
        }
        setSvg(sketch.svg());
    }

    private static double sketchPart(Sketch sketch, double x, int top, double width, Outcome outcome) {
        sketch.add(
                "<rect data-outcome='%s' x='%.1f' y='%d' width='%.1f' height='%d' rx='3'/>",
                outcome.slug(), x, top + 22, Math.max(0, width - 1.5), BAR);
        return x + width;
    }
}
