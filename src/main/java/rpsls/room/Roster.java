package rpsls.room;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.dom.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import rpsls.board.GameWords;
import rpsls.rules.Weapon;

/** Who is in the room: one list before the first reveal, and then a row for each weapon that was thrown. */
final class Roster extends Div {
    private final IntConsumer remove;

    /** The names on show, by the number of their place. */
    private final Map<Integer, Element> names = new HashMap<>();

    private final Set<Integer> marked = new HashSet<>();
    private final UnorderedList everyone = new UnorderedList();
    private List<Object> laidOutFor = List.of();

    Roster(IntConsumer remove) {
        this.remove = remove;
        setId("roster");
        // It can scroll, so the keyboard has to be able to reach it.
        getElement()
                .setAttribute("role", "group")
                .setAttribute("aria-label", say("room.roster"))
                .setAttribute("tabindex", "0");
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        List<Object> layout = List.of(
                room.moment(), room.stage(), view.hosting(), view.named().isEmpty());
        if (!layout.equals(laidOutFor)) {
            laidOutFor = layout;
            layOut(view);
        }
        if (room.rounds() == 0) {
            showEveryone(view);
        } else {
            view.named().stream()
                    .filter(place -> place.name().isEmpty() && names.containsKey(place.number()))
                    .forEach(place -> label(requireNonNull(names.get(place.number())), place));
        }
        getStyle().set("--names", String.valueOf(Math.max(1, names.size())));
    }

    /** Ticks those who have thrown. Only the names that differ are sent. */
    void showThrown(RoomSnapshot view, Set<Integer> awaited) {
        for (Place place : view.named()) {
            Element name = names.get(place.number());
            if (name != null && place.isIn() && !awaited.contains(place.number()) && marked.add(place.number())) {
                name.setAttribute("data-thrown", say("room.has-thrown"));
            }
        }
    }

    private void layOut(RoomSnapshot view) {
        Room room = view.room();
        removeAll();
        names.clear();
        marked.clear();
        everyone.getElement().removeAllChildren();
        if (room.rounds() == 0) {
            add(everyone);
        }
        room.options().variant().weapons().stream()
                .filter(weapon -> room.last().count(weapon) > 0)
                .forEach(weapon -> add(row(weapon, view)));
    }

    private Div row(Weapon weapon, RoomSnapshot view) {
        Room room = view.room();
        UnorderedList list = new UnorderedList();
        view.named().stream()
                .filter(place -> place.inRound(room.rounds())
                        .filter(last -> last.weapon() == weapon)
                        .isPresent())
                .forEach(place -> addName(list, place, false));
        Div row = box(
                "thrown",
                box(
                        "weapon",
                        new Span(say(
                                "room.thrown",
                                GameWords.name(weapon),
                                room.last().count(weapon))),
                        new Span(RoomWords.fate(weapon, room))),
                list);
        attribute(row, "data-weapon", weapon.slug());
        row.setClassName("gone", !room.last().keeps(weapon, room.options().goal()));
        return row;
    }

    private void showEveryone(RoomSnapshot view) {
        List<Place> playing =
                view.named().stream().filter(place -> place.isIn()).toList();
        Set<Integer> left = new HashSet<>(names.keySet());
        for (Place place : playing) {
            if (!left.remove(place.number())) {
                addName(everyone, place, view.hosting() && view.room().stage() == Room.Stage.LOBBY);
            } else if (place.name().isEmpty()) {
                label(requireNonNull(names.get(place.number())), place);
            }
        }
        left.forEach(number -> requireNonNull(names.remove(number)).removeFromParent());
    }

    private void addName(UnorderedList list, Place place, boolean removable) {
        Element item = new Element("li");
        if (removable) {
            Element button = new Element("button").setAttribute("title", say("room.remove"));
            button.addEventListener("click", click -> remove.accept(place.number()));
            item.appendChild(button);
        }
        label(item, place);
        names.put(place.number(), item);
        list.getElement().appendChild(item);
    }

    /** A name changes only when its player is forgotten. */
    private static void label(Element item, Place place) {
        (item.getChildCount() > 0 ? item.getChild(0) : item).setProperty("innerText", RoomWords.label(place));
    }
}
