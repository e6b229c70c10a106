package rpsls.stats;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rpsls.board.GameWords;
import rpsls.board.WeaponIcons;
import rpsls.match.tells.Played;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Drawing;

/** A bar for each weapon: as long as its share of the throws, and split by how those rounds ended. */
final class WeaponChart extends Svg {

    private static final int WIDTH = 320;
    private static final int ROW = 46;
    private static final int LEFT = 38;
    private static final int BAR = 14;

    WeaponChart(List<Played> rounds, Variant variant) {
        Map<Weapon, Results> results = new LinkedHashMap<>();
        variant.weapons()
                .forEach(weapon -> results.put(
                        weapon,
                        Results.of(rounds.stream()
                                .filter(round -> round.yours() == weapon)
                                .map(Played::outcome))));
        double perRound = (WIDTH - LEFT)
                / (double)
                        results.values().stream().mapToInt(Results::total).max().orElseThrow();

        String description = results.entrySet().stream()
                .map(entry -> describe(entry.getKey(), entry.getValue(), rounds.size()))
                .collect(joining(" "));
        Drawing drawing = new Drawing(WIDTH, ROW * variant.size(), description);
        int top = 0;
        for (Map.Entry<Weapon, Results> entry : results.entrySet()) {
            Results fared = entry.getValue();
            WeaponIcons.draw(drawing, 0, top + 6, 30, entry.getKey());
            drawing.text(
                            LEFT,
                            top + 16,
                            "strong",
                            say(
                                    "stats.weapon-share",
                                    GameWords.name(entry.getKey()),
                                    (double) fared.total() / rounds.size()))
                    .text(WIDTH, top + 16, "end", say("stats.marks", fared.wins(), fared.draws(), fared.losses()));
            double x = drawPart(drawing, LEFT, top, fared.wins() * perRound, Outcome.WIN);
            x = drawPart(drawing, x, top, fared.draws() * perRound, Outcome.DRAW);
            drawPart(drawing, x, top, fared.losses() * perRound, Outcome.LOSS);
            top += ROW;
        }
        setSvg(drawing.svg());
    }

    private static double drawPart(Drawing drawing, double x, int top, double width, Outcome outcome) {
        drawing.add(
                "<rect data-outcome='%s' x='%.1f' y='%d' width='%.1f' height='%d' rx='3'/>",
                outcome.slug(), x, top + 22, Math.max(0, width - 1.5), BAR);
        return x + width;
    }

    private static String describe(Weapon weapon, Results fared, int rounds) {
        return say(
                "stats.weapon-described",
                GameWords.name(weapon),
                (double) fared.total() / rounds,
                fared.wins(),
                fared.draws(),
                fared.losses());
    }
}
