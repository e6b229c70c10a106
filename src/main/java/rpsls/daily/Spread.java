package rpsls.daily;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import rpsls.rules.FiveInARow;
import rpsls.ui.Markup;

/** How a player's results are spread: a bar for each band of rounds, and one for the misses. */
final class Spread extends Markup {
    /** The last round of each band. */
    private static final List<Integer> BANDS = List.of(6, 8, 10, 12, 15, FiveInARow.MOST_ROUNDS);

    /** @param marked the result on show, whose bar stands out */
    Spread(List<PuzzleResult> results, Optional<PuzzleResult> marked) {
        super("ol");
        setId("spread");
        attribute(this, "aria-label", say("record.spread"));
        Map<String, Long> counts = results.stream().collect(groupingBy(Spread::barOf, counting()));
        long most = counts.values().stream().max(Comparator.naturalOrder()).orElse(1L);
        Stream<String> bars = Stream.concat(BANDS.stream().map(Spread::bandOf), Stream.of(say("record.missed")));
        fill(list -> bars.forEach(bar -> {
            long count = counts.getOrDefault(bar, 0L);
            Element item = list.appendElement("li")
                    .attr(
                            "aria-current",
                            String.valueOf(marked.map(Spread::barOf).equals(Optional.of(bar))));
            item.appendElement("span").text(bar);
            item.appendElement("b")
                    .attr("style", "--share:" + 100 * count / most + "%")
                    .text(say("stats.number", count));
        }));
    }

    private static String barOf(PuzzleResult result) {
        return result.isCracked() ? bandOf(result.rounds()) : say("record.missed");
    }

    private static String bandOf(int round) {
        int band = (int) BANDS.stream().filter(last -> last < round).count();
        return say("record.band", band == 0 ? FiveInARow.WINS : BANDS.get(band - 1) + 1, BANDS.get(band));
    }
}
