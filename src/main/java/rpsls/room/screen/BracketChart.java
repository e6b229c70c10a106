package rpsls.room.screen;

import static rpsls.ui.Components.attribute;

import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;
import rpsls.ui.Markup;

/** A knockout's bracket from the last sixteen on, as a column for each stage. The list of pairs says the same in words. */
final class BracketChart extends Markup {

    BracketChart(RoomSnapshot view, Bracket bracket) {
        super("div");
        setId("bracket");
        attribute(this, "aria-hidden", "true");
        List<List<Optional<Entrant>>> chart = bracket.chart();
        getStyle().set("--slots", String.valueOf(chart.get(0).size()));
        fill(root -> chart.forEach(stage -> {
            Element column = root.appendElement("div");
            stage.forEach(slot -> {
                Element name = column.appendElement("div").appendElement("span");
                slot.ifPresent(entrant ->
                        name.text(RoomWords.name(view, entrant.number())).attr("data-out", !entrant.isIn()));
            });
        }));
    }
}
