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
import java.util.function.Consumer;
import rpsls.board.GameWords;
import rpsls.rules.Weapon;

/** Who is in the room: one list before the first reveal, and then a row for each weapon that was thrown. */
final class Roster extends Div {
    private final Consumer<Member> remove;

    /** The names on show, by number. */
    private final Map<Integer, Element> names = new HashMap<>();

    private final UnorderedList everyone = new UnorderedList();
    private List<Object> laidOutFor = List.of();

    Roster(Consumer<Member> remove) {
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
                    .filter(member -> member.name().isEmpty() && names.containsKey(member.number()))
                    .forEach(member -> label(requireNonNull(names.get(member.number())), member));
        }
        if (view.hosting()) {
            showThrown(view);
        }
        getStyle().set("--names", String.valueOf(Math.max(1, names.size())));
    }

    /** Ticks those who have thrown. */
    private void showThrown(RoomSnapshot view) {
        view.named().stream()
                .filter(member -> member.hasThrown() && names.containsKey(member.number()))
                .forEach(member ->
                        requireNonNull(names.get(member.number())).setAttribute("data-thrown", say("room.has-thrown")));
    }

    private void layOut(RoomSnapshot view) {
        Room room = view.room();
        removeAll();
        names.clear();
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
                .filter(member -> member.inRound(room.rounds())
                        .filter(last -> last.weapon() == weapon)
                        .isPresent())
                .forEach(member -> addName(list, member, false));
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
        List<Member> playing =
                view.named().stream().filter(member -> member.isIn()).toList();
        Set<Integer> left = new HashSet<>(names.keySet());
        for (Member member : playing) {
            if (!left.remove(member.number())) {
                addName(everyone, member, view.hosting() && view.room().stage() == Room.Stage.LOBBY);
            } else if (member.name().isEmpty()) {
                label(requireNonNull(names.get(member.number())), member);
            }
        }
        left.forEach(number -> requireNonNull(names.remove(number)).removeFromParent());
    }

    private void addName(UnorderedList list, Member member, boolean removable) {
        Element item = new Element("li");
        if (removable) {
            Element button = new Element("button")
                    .setAttribute("title", say("room.remove"))
                    .setAttribute("data-guarded", true);
            button.addEventListener("click", click -> remove.accept(member));
            item.appendChild(button);
        }
        label(item, member);
        names.put(member.number(), item);
        list.getElement().appendChild(item);
    }

    /** A name changes only when its player is forgotten. */
    private static void label(Element item, Member member) {
        (item.getChildCount() > 0 ? item.getChild(0) : item).setProperty("innerText", RoomWords.label(member));
    }
}
