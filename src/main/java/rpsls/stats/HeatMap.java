package rpsls.stats;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.stream.IntStream;
import rpsls.board.GameWords;
import rpsls.board.WeaponIcons;
import rpsls.match.tells.Played;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Sketch;
import rpsls.ui.Words;

/** What a player throws next: a row for the weapon just thrown, and a column for the one that followed it. */
final class HeatMap extends Svg {

    private static final int WIDTH = 320;
    private static final int MARGIN = 40;
    private static final int ROW = 40;

    /** The darkest that a cell gets, so that its number stays readable. */
    private static final double FULL_HEAT = 0.55;

    HeatMap(List<Played> rounds, Variant variant) {
        List<Weapon> weapons = variant.weapons();
        int size = weapons.size();
        int[][] counts = new int[size][size];
        for (Played round : rounds) {
            if (round.before() != null) {
                counts[weapons.indexOf(round.before().host())][weapons.indexOf(round.yours())]++;
            }
        }

        double column = (WIDTH - MARGIN) / (double) size;
        String description = IntStream.range(0, size)
                .mapToObj(from -> describe(weapons, from, counts[from]))
                .collect(joining(" "));
        Sketch sketch = new Sketch(WIDTH, MARGIN + ROW * size, description);
        for (int from = 0; from < size; from++) {
            int top = MARGIN + from * ROW;
            int total = IntStream.of(counts[from]).sum();
            WeaponIcons.sketch(sketch, 0, top + 4, 30, weapons.get(from));
            WeaponIcons.sketch(sketch, MARGIN + column * (from + 0.5) - 15, 2, 30, weapons.get(from));
            for (int to = 0; to < size; to++) {
                double share = total == 0 ? 0 : (double) counts[from][to] / total;
                double left = MARGIN + column * to;
                double heat = 0.05 + Math.min(1, share * size / 3) * (FULL_HEAT - 0.05);
                sketch.add(
                        "<rect class='cell' x='%.1f' y='%d' width='%.1f' height='%d' rx='7' fill-opacity='%.2f'/>",
                        left + 1.5, top, column - 3, ROW - 3, heat);
                sketch.text(left + column / 2, top + 23, "strong middle", total == 0 ? "–" : say("stats.share", share));
            }
        }
        setSvg(sketch.svg());
    }

    private static String describe(List<Weapon> weapons, int from, int[] counts) {
        List<String> followers = IntStream.range(0, counts.length)
                .mapToObj(to -> say("stats.next-count", GameWords.name(weapons.get(to)), counts[to]))
                .toList();
        return say("stats.next-described", GameWords.name(weapons.get(from)), Words.list(followers));
    }
}
