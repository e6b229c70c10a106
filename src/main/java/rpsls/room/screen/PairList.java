package rpsls.room.screen;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.HasStyle;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.dom.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Bracket;
import rpsls.room.game.Entrant;

/** The pairs of a knockout's stage, each side with its fans. The last two fill the screen as a duel. */
final class PairList extends UnorderedList {
    private final Map<Integer, Element> sides = new HashMap<>();
    private final Map<Integer, Element> fans = new HashMap<>();

    PairList(RoomSnapshot view, Bracket bracket) {
        setId("pairs");
        attribute(this, "aria-label", KnockoutWords.stage(bracket));
        attribute(this, "data-stage-size", String.valueOf(bracket.stageSize()));
        List<Bracket.Pair> pairs = bracket.pairs();
        List<Bracket.Pair> justThrew = Bracket.lastRound(view.scoreboard());
        Map<Integer, List<Entrant>> followings = bracket.followings();
        arrange(this, pairs.size());
        setClassName(
                "names-fans",
                bracket.stageSize() == 2
                        || (pairs.size() <= 2 && view.scoreboard().players().size() <= Bracket.CHARTED));
        for (Bracket.Pair pair : pairs) {
            Element item = new Element("li").setAttribute("data-open", pair.isOpen());
            for (Entrant entrant : pair.both()) {
                Element side = side(view, entrant, followings.getOrDefault(entrant.number(), List.of()));
                if (!pair.isOpen() || justThrew.contains(pair)) {
                    entrant.last()
                            .ifPresent(last -> side.setAttribute(
                                    "data-weapon", last.weapon().slug()));
                }
                if (bracket.stageSize() == 2) {
                    side.insertChild(
                            0,
                            new Element("strong")
                                    .setProperty("innerText", String.valueOf(Bracket.winsInTheFinal(entrant))));
                }
                item.appendChild(side);
            }
            item.insertChild(1, new Element("small").setProperty("innerText", " " + say("knockout.against") + " "));
            getElement().appendChild(item);
        }
    }

    /** Tells the style sheet how to lay so many pairs out on a wide screen. */
    static void arrange(HasStyle grid, int pairs) {
        int columns = (int) Math.ceil(Math.sqrt(pairs / 2.0));
        grid.getStyle()
                .set("--columns", String.valueOf(columns))
                .set("--rows", String.valueOf((pairs + columns - 1) / columns));
    }

    /** Marks those who have thrown and those who have cheered, which is all that changes within a round. */
    void showWhoHasActed(RoomSnapshot view) {
        sides.forEach((number, side) -> attribute(side, "data-thrown", view.hasThrown(number) ? "" : null));
        fans.forEach((number, fan) -> attribute(fan, "data-cheering", view.hasCheered(number) ? "" : null));
    }

    /** A fan's name is an attribute, which the style sheet shows once there is room for it. */
    private Element side(RoomSnapshot view, Entrant entrant, List<Entrant> following) {
        Element crowd = new Element("span")
                .setAttribute("class", "crowd")
                .setAttribute("role", "img")
                .setAttribute("aria-label", say("knockout.fans", following.size()));
        for (Entrant fan : following) {
            Element figure = new Element("i").setAttribute("data-name", RoomWords.name(view, fan.number()));
            fans.put(fan.number(), figure);
            crowd.appendChild(figure);
        }
        Element side = new Element("div").setAttribute("data-out", !entrant.isIn());
        sides.put(entrant.number(), side);
        String name = RoomWords.name(view, entrant.number());
        return side.appendChild(
                new Element("b").setProperty("innerText", name).setAttribute("data-long", RoomWords.isLong(name)),
                crowd);
    }
}
