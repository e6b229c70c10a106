package rpsls.room.screen;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.download;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.OpenRound;
import rpsls.board.PressGuard;
import rpsls.room.Room;
import rpsls.room.RoomAction;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Phase;
import rpsls.room.game.RoomGame;
import rpsls.shell.NameField;
import rpsls.text.Csv;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.Words;

/** A button for each {@link RoomAction}, shown while the room offers it, and the places where they stand. */
final class RoomButtons {
    private final Map<RoomAction, LightButton> buttons = new EnumMap<>(RoomAction.class);
    private final NameField name;
    private final Div joining;
    private final Div export = box("export");

    RoomButtons(PressGuard guard, NameField name, Runnable join, BiConsumer<RoomAction, OpenRound> request) {
        this.name = name;
        for (RoomAction action : RoomAction.values()) {
            boolean hasFixedText = !Set.of(RoomAction.TAKE_OVER, RoomAction.LEAVE, RoomAction.RENAME)
                    .contains(action);
            buttons.put(
                    action,
                    action == RoomAction.JOIN
                            ? name.submitButton("join", "", join)
                            : guard.button(
                                    action.slug(),
                                    hasFixedText ? say("room." + action.slug()) : "",
                                    round -> request.accept(action, round)));
        }
        joining = box("joining-room", name, button(RoomAction.JOIN));
    }

    /** The host's next steps, for the top of the page. */
    List<Component> forHeading() {
        return List.of(
                button(RoomAction.OPTIONS, "pill"),
                button(RoomAction.TEAMS, "pill"),
                button(RoomAction.REVEAL, "pill", "urgent"),
                button(RoomAction.AGAIN, "pill", "urgent"));
    }

    /** Start and Join. */
    Div forLobby() {
        return box("lobby-steps", button(RoomAction.START, "primary"), joining);
    }

    /** The quiet tools, after the viewer's name. */
    Div forFoot(Span you) {
        LightButton rename = button(RoomAction.RENAME, "icon-only");
        rename.add(new Icon(LineAwesomeIcon.PEN_SOLID));
        attribute(rename, "aria-label", say("room.rename"));
        Div foot = box("room-foot", box("you", you, rename), button(RoomAction.TAKE_OVER, "pill"), export);
        Stream.of(
                        RoomAction.LEAVE,
                        RoomAction.HAND_OVER,
                        RoomAction.LOCK,
                        RoomAction.UNLOCK,
                        RoomAction.CANCEL_GAME,
                        RoomAction.CLOSE_ROOM)
                .forEach(action -> foot.add(button(action, "link")));
        return foot;
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        buttons.forEach((action, button) -> button.setVisible(view.offers(action)));
        joining.setVisible(view.offers(RoomAction.JOIN));
        name.setVisible(!view.hosting());
        String join = view.hosting() ? "room.play-too" : room.phase() == Phase.LOBBY ? "invite.join" : "room.join-next";
        write(button(RoomAction.JOIN), say(join)).setClassName(view.hosting() ? "link" : "primary");
        write(button(RoomAction.TAKE_OVER), say(room.isMadeBy(view.viewer()) ? "room.take-back" : "room.take-over"));
        write(button(RoomAction.LEAVE), say(view.hosting() ? "hosting.watches" : "room.leave"));
        button(RoomAction.START).setEnabled(view.scoreboard().entrants().size() >= RoomGame.FEWEST_PLAYERS);
        attribute(
                button(RoomAction.REVEAL),
                "data-meaning",
                "round " + (view.scoreboard().rounds() + 1));
        if (!room.isRunBy(view.viewer()) || view.pastGames().isEmpty()) {
            export.removeAll();
        } else if (export.getComponentCount() == 0) {
            String address = Csv.linkFor(Words.language(), urlOf(RoomView.class, room.code()) + "/export");
            export.add(download("export", address, say("room.export")));
        }
    }

    private LightButton button(RoomAction action, String... classNames) {
        return styled(requireNonNull(buttons.get(action)), classNames);
    }
}
