package rpsls.room.screen;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.dom.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.GameWords;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Entrant;
import rpsls.room.game.Phase;
import rpsls.room.game.Role;
import rpsls.room.game.Scoreboard;

/** Who is in the room, in the order of joining. Only what differs is sent, since the host's page hears of every throw. */
final class Roster extends UnorderedList {

    private record Entry(int number, boolean removable) {}

    private final IntConsumer remove;
    private final Map<Entry, Element> items = new HashMap<>();

    Roster(IntConsumer remove) {
        this.remove = remove;
        setId("roster");
        attribute(this, "aria-label", say("room.roster"));
    }

    void show(RoomSnapshot view) {
        List<Entrant> roster = view.roster();
        List<Entry> entries = roster.stream()
                .map(entrant -> new Entry(entrant.number(), view.mayRemove(entrant.number())))
                .toList();
        Set<Entry> gone = new HashSet<>(items.keySet());
        entries.forEach(gone::remove);
        gone.forEach(entry -> requireNonNull(items.remove(entry)).removeFromParent());
        Scoreboard board = view.scoreboard();
        List<Integer> nextToSitOut = board.phase() == Phase.LOBBY ? board.sittingOut(Set.of()) : List.of();
        for (int index = 0; index < roster.size(); index++) {
            Entrant entrant = roster.get(index);
            Element item = items.computeIfAbsent(entries.get(index), this::item);
            if (index == getElement().getChildCount()
                    || !getElement().getChild(index).equals(item)) {
                getElement().insertChild(index, item);
            }
            item.getChild(0).setProperty("innerText", GameWords.label(view.label(entrant.number())));
            String status = status(entrant, view, nextToSitOut);
            item.getChild(1).setProperty("innerText", status == null ? "" : " " + say("room.status." + status));
            attribute(item, "data-status", status);
            attribute(
                    item,
                    "data-weapon",
                    entrant.throwIn(board.rounds())
                            .map(last -> last.weapon().slug())
                            .orElse(null));
        }
    }

    private static @Nullable String status(Entrant entrant, RoomSnapshot view, List<Integer> nextToSitOut) {
        if (entrant.role() == Role.OUT) {
            return "out";
        }
        if (view.hasThrown(entrant.number()) && view.hosting()) {
            return "thrown";
        }
        if (view.isAway(entrant.number())) {
            return "away";
        }
        if (entrant.role() == Role.SITS_OUT || nextToSitOut.contains(entrant.number())) {
            return "picked";
        }
        return entrant.plays() ? null : "watching";
    }

    private Element item(Entry entry) {
        Element name = new Element(entry.removable ? "button" : "span");
        if (entry.removable) {
            name.setAttribute("title", say("room.remove")).setAttribute("data-guarded", true);
            name.addEventListener("click", click -> remove.accept(entry.number));
        }
        return new Element("li").appendChild(name, new Element("small"));
    }
}
