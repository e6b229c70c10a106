package rpsls.room.screen;

import static rpsls.ui.Components.attribute;

import org.jsoup.nodes.Element;
import rpsls.room.RoomSnapshot;
import rpsls.ui.Markup;

/** The first three of a finished game. The standings say the same in words. */
final class Podium extends Markup {

    private static final int STEPS = 3;

    Podium(RoomSnapshot view) {
        super("div");
        setId("podium");
        attribute(this, "aria-hidden", "true");
        fill(root -> view.standings().stream().limit(STEPS).forEach(standing -> {
            Element step = root.appendElement("div");
            String name = RoomWords.name(view, standing.number());
            step.appendElement("b").text(name).attr("data-long", RoomWords.isLong(name));
            step.appendElement("span").text(String.valueOf(standing.place()));
        }));
    }
}
