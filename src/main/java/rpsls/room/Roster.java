package rpsls.room;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.dom.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.GameWords;
import rpsls.player.Label;
import rpsls.rules.Weapon;

/** Who is in the room, in the order of joining. Only what differs is sent, since the host's page hears of every throw. */
final class Roster extends UnorderedList {

    private final Consumer<Label> remove;
    private final Map<Integer, Element> entries = new HashMap<>();
    private boolean forHost;

    Roster(Consumer<Label> remove) {
        this.remove = remove;
        setId("roster");
        attribute(this, "aria-label", say("room.roster"));
    }

    void show(RoomSnapshot view) {
        Set<Integer> left = new HashSet<>(entries.keySet());
        if (forHost != view.hosting()) {
            left.forEach(this::drop);
            left.clear();
            forHost = view.hosting();
        }
        for (Member member : view.named()) {
            left.remove(member.number());
            Element item = entries.computeIfAbsent(
                    member.number(), number -> add(member.label(), forHost && !view.isOwn(member.label())));
            item.getChild(0).setProperty("innerText", GameWords.label(member.label()));
            String status = status(member, view);
            item.getChild(1).setProperty("innerText", status == null ? "" : " " + say("room.status." + status));
            attribute(item, "data-status", status);
            Optional<Weapon> thrown = member.inRound(view.room().rounds()).map(Member.Last::weapon);
            attribute(item, "data-weapon", thrown.map(Weapon::slug).orElse(null));
        }
        left.forEach(this::drop);
    }

    private static @Nullable String status(Member member, RoomSnapshot view) {
        if (member.role() == Member.Role.OUT) {
            return "out";
        }
        if (member.hasThrown() && view.hosting()) {
            return "thrown";
        }
        if (view.isAway(member)) {
            return "away";
        }
        boolean sitsOut = view.room().stage() == Room.Stage.LOBBY
                ? member.wasPicked() && view.room().options().sitsPickedOut()
                : !member.plays();
        return !sitsOut ? null : member.wasPicked() ? "picked" : "watching";
    }

    private Element add(Label label, boolean removable) {
        Element name = new Element(removable ? "button" : "span");
        if (removable) {
            name.setAttribute("title", say("room.remove")).setAttribute("data-guarded", true);
            name.addEventListener("click", click -> remove.accept(label));
        }
        Element item = new Element("li").appendChild(name, new Element("small"));
        getElement().appendChild(item);
        return item;
    }

    private void drop(int number) {
        requireNonNull(entries.remove(number)).removeFromParent();
    }
}
