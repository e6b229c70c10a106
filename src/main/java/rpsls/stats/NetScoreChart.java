package rpsls.stats;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Svg;
import java.util.List;
import java.util.stream.IntStream;
import rpsls.match.tells.Played;
import rpsls.rules.Variant;
import rpsls.ui.Drawing;

/** Wins minus losses, round by round, over the band that luck alone stays inside 19 times in 20. */
final class NetScoreChart extends Svg {

    private static final int ROUNDS = 200;
    private static final int WIDTH = 320;
    private static final int HEIGHT = 210;
    private static final double LEFT = 34;
    private static final double RIGHT = WIDTH - 6;
    private static final double MIDDLE = 96;
    private static final double REACH = 86;
    private static final double DEVIATIONS = 1.96;

    private final int[] net;
    private final Variant variant;
    private final int extent;

    NetScoreChart(List<Played> all, Variant variant) {
        this.variant = variant;
        List<Played> rounds = all.subList(Math.max(0, all.size() - ROUNDS), all.size());
        int count = rounds.size();
        net = new int[count + 1];
        for (int i = 0; i < count; i++) {
            net[i + 1] = net[i] + rounds.get(i).outcome().points();
        }
        extent = (int) Math.ceil(
                Math.max(luck(count), IntStream.of(net).map(Math::abs).max().orElseThrow()));

        Drawing drawing = new Drawing(WIDTH, HEIGHT, summary()).add("<polygon class='band' points='");
        IntStream.rangeClosed(-count, count)
                .forEach(i -> plot(drawing, Math.abs(i), Math.signum((double) i) * luck(Math.abs(i))));
        drawing.add("'/><path class='axis' d='M%.1f %.1fH%.1f'/><polyline class='line' points='", LEFT, MIDDLE, RIGHT);
        IntStream.rangeClosed(0, count).forEach(i -> plot(drawing, i, net[i]));
        drawing.add("'/><circle class='dot' cx='%.1f' cy='%.1f' r='4'/>", RIGHT, y(net[count]));
        IntStream.of(extent, 0, -extent).forEach(mark -> drawing.text(LEFT - 6, y(mark) + 4, "end", signed(mark)));
        setSvg(drawing.text(LEFT, HEIGHT - 6, "start", say("stats.rounds-ago", count))
                .text(RIGHT, HEIGHT - 6, "end", say("stats.now"))
                .svg());
    }

    String summary() {
        int count = net.length - 1;
        String verdict = Math.abs(net[count]) <= luck(count) ? "within" : net[count] > 0 ? "above" : "below";
        return say("stats.net-described", count, signed(net[count]), (int) luck(count)) + " "
                + say("stats.net." + verdict);
    }

    /** A round of pure luck adds 1 or takes 1 away unless it is a draw, which gives its variance. */
    private double luck(int rounds) {
        return DEVIATIONS * Math.sqrt(rounds * (1 - 1.0 / variant.size()));
    }

    private void plot(Drawing drawing, int round, double score) {
        drawing.add("%.1f,%.1f ", LEFT + (RIGHT - LEFT) * round / (net.length - 1), y(score));
    }

    private double y(double score) {
        return MIDDLE - REACH * score / extent;
    }

    private static String signed(int score) {
        return (score > 0 ? "+" : score < 0 ? "−" : "") + Math.abs(score);
    }
}
