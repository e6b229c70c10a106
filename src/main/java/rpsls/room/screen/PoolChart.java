package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import java.util.Locale;
import org.jsoup.nodes.Element;
import rpsls.board.GameWords;
import rpsls.room.Pool;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.ui.Markup;
import rpsls.ui.Words;

/** What the group threw, beside chance, in bars that grow with the screen. */
final class PoolChart extends Markup {
    private final Variant variant;

    PoolChart(Pool pool, Variant variant) {
        super("section");
        this.variant = variant;
        setId("pooled");
        addClassName("card");
        attribute(this, "data-throws", String.valueOf(pool.all().total()));
        fill(root -> build(root, pool));
    }

    private void build(Element root, Pool pool) {
        int total = pool.all().total();
        root.appendElement("h2").text(say("pool.title", total, 1.0 / variant.size()));
        Element shares = root.appendElement("ul").addClass("shares");
        for (Weapon weapon : variant.weapons()) {
            Pool.Share share = new Pool.Share(pool.all().count(weapon), total);
            bar(shares, GameWords.name(weapon), share).attr("data-weapon", weapon.slug());
        }
        root.appendElement("h2").text(say("pool.stays"));
        Element stays = root.appendElement("ul").addClass("shares");
        bar(stays, say("pool.after-win"), pool.afterWin());
        bar(stays, say("pool.after-loss"), pool.afterLoss());
        root.appendElement("h2").text(say("pool.by-round"));
        Element rounds = root.appendElement("ol").addClass("by-round");
        for (int round = 0; round < pool.rounds().size(); round++) {
            column(rounds.appendElement("li"), round + 1, pool.rounds().get(round));
        }
    }

    private Element bar(Element list, String name, Pool.Share counted) {
        double share = counted.of() == 0 ? 0 : (double) counted.count() / counted.of();
        String style =
                String.format(Locale.ROOT, "--share:%d%%;--chance:%d%%", Math.round(100 * share), 100 / variant.size());
        Element row = list.appendElement("li");
        row.appendElement("span").text(name);
        row.appendElement("i").attr("style", style);
        row.appendElement("b").text(counted.of() == 0 ? " –" : " " + say("stats.share", share));
        row.appendElement("small").text(" " + say("pool.count", counted.count(), counted.of()));
        return row;
    }

    private void column(Element column, int number, Melee round) {
        String described = Words.list(variant.weapons().stream()
                .map(weapon -> RoomWords.thrown(weapon, round))
                .toList());
        Element stack = column.appendElement("div").attr("role", "img").attr("aria-label", described);
        for (Weapon weapon : variant.weapons()) {
            if (round.count(weapon) > 0) {
                stack.appendElement("i")
                        .attr("data-weapon", weapon.slug())
                        .attr("style", "flex-grow:" + round.count(weapon));
            }
        }
        column.appendElement("small").text(String.valueOf(number));
    }
}
