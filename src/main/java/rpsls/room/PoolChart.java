package rpsls.room;

import static java.util.stream.Collectors.joining;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import rpsls.board.GameWords;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.ui.Markup;

/** What the group threw, beside chance, in bars that grow with the screen. */
final class PoolChart extends Markup {
    PoolChart(Pool pool, Variant variant) {
        super("section");
        setId("pooled");
        addClassName("card");
        attribute(this, "data-throws", String.valueOf(pool.all().total()));
        double chance = 1.0 / variant.size();
        fill(root -> {
            root.appendElement("h2").text(say("pool.title", pool.all().total(), chance));
            Element shares = root.appendElement("ul").addClass("shares");
            variant.weapons()
                    .forEach(weapon -> bar(
                                    shares,
                                    GameWords.name(weapon),
                                    pool.all().count(weapon),
                                    pool.all().total(),
                                    chance)
                            .attr("data-weapon", weapon.slug()));

            root.appendElement("h2").text(say("pool.stays"));
            Element stays = root.appendElement("ul").addClass("shares");
            bar(
                    stays,
                    say("pool.after-win"),
                    pool.afterWin().stayed(),
                    pool.afterWin().chances(),
                    chance);
            bar(
                    stays,
                    say("pool.after-loss"),
                    pool.afterLoss().stayed(),
                    pool.afterLoss().chances(),
                    chance);

            root.appendElement("h2").text(say("pool.by-round"));
            Element rounds = root.appendElement("ol").addClass("by-round");
            IntStream.range(0, pool.rounds().size())
                    .forEach(round -> column(rounds, round + 1, pool.rounds().get(round), variant));
        });
    }

    private static Element bar(Element list, String name, int count, int of, double chance) {
        double share = of == 0 ? 0 : (double) count / of;
        Element row = list.appendElement("li");
        row.appendElement("span").text(name);
        row.appendElement("i")
                .attr(
                        "style",
                        "--share:%d%%;--chance:%d%%".formatted(Math.round(100 * share), Math.round(100 * chance)));
        row.appendElement("b").text(of == 0 ? " –" : " " + say("stats.share", share));
        row.appendElement("small").text(" " + say("daily.wins-of", count, of));
        return row;
    }

    private static void column(Element list, int number, Melee round, Variant variant) {
        Element column = list.appendElement("li");
        Element stack = column.appendElement("div")
                .attr("role", "img")
                .attr(
                        "aria-label",
                        variant.weapons().stream()
                                .map(weapon -> say("room.thrown", GameWords.name(weapon), round.count(weapon)))
                                .collect(joining(", ")));
        variant.weapons().stream()
                .filter(weapon -> round.count(weapon) > 0)
                .forEach(weapon -> stack.appendElement("i")
                        .attr("data-weapon", weapon.slug())
                        .attr("style", "flex-grow:" + round.count(weapon)));
        column.appendElement("small").text(String.valueOf(number));
    }
}
