package rpsls.room;

import static java.util.Objects.requireNonNull;
import static rpsls.room.RoomSnapshot.momentOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rpsls.board.DoubleClickGuard;
import rpsls.board.WeaponGrid;
import rpsls.rules.Weapon;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.Focus;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;

/** A room on screen, for a phone and for the big screen alike. It never shows a hidden throw, not even the viewer's. */
final class RoomBoard extends Div {
    /** What a viewer can ask for. On a page that is not live yet, each does nothing. */
    interface Actions {
        default void join() {}

        default void remove(int place) {}

        default void start(Room.Moment seen) {}

        default void play(Room.Moment seen, Weapon weapon) {}

        default void reveal(Room.Moment seen) {}

        default void again(Room.Moment seen) {}

        default void takeOver() {}

        default void close() {}
    }

    private @Nullable RoomSnapshot shown;

    private final H2 title = new H2();
    private final Span counts = withId(new Span(), "room-counts");
    private final H3 headline = new H3();
    private final Paragraph chosen = withId(new Paragraph(), "chosen");
    private final Paragraph why = withId(new Paragraph(), "why");
    private final Span you = withId(new Span(), "you");
    private final Div invitation = box("invitation");
    private final Div joining = box("joining-room");
    private final Roster roster;
    private final WeaponGrid weapons;
    private final LightButton join;
    private final LightButton start;
    private final LightButton reveal;
    private final LightButton again;
    private final LightButton takeOver;
    private final LightButton leave;
    private final LightButton close;
    private final PublicAddress address;

    RoomBoard(Actions actions, NameField name, PublicAddress address) {
        this.address = address;
        setId("room");
        DoubleClickGuard guard = new DoubleClickGuard(() -> shown == null ? null : shown.turn());
        roster = new Roster(actions::remove);
        weapons = new WeaponGrid(guard, (turn, weapon) -> actions.play(momentOf(turn), weapon));
        join = styled(new LightButton("join", "").onClick(() -> name.saveThen(actions::join)), "primary");
        start = styled(guard.button("start", say("room.start"), turn -> actions.start(momentOf(turn))), "primary");
        reveal = styled(
                guard.button("reveal", say("room.reveal"), turn -> actions.reveal(momentOf(turn))), "pill", "urgent");
        again = styled(
                guard.button("again", say("room.again"), turn -> actions.again(momentOf(turn))), "pill", "urgent");
        takeOver = styled(new LightButton("take-over", say("room.take-over")).onClick(actions::takeOver), "pill");
        leave = styled(
                new LightButton("leave", say("room.leave"))
                        .onClick(() -> requireNonNull(shown).own().ifPresent(place -> actions.remove(place.number()))),
                "link");
        close = styled(new LightButton("close-room", say("room.close")).onClick(actions::close), "link");
        name.addKeyPressListener(Key.ENTER, press -> name.saveThen(actions::join));
        joining.add(name, join);

        Div words = withId(new Div(headline, chosen, why), "result");
        words.getElement().setAttribute("role", "status").setAttribute("tabindex", "-1");
        add(
                box("room-heading", new Div(title, counts), reveal, again),
                invitation,
                box(
                        "room-body",
                        words,
                        start,
                        joining,
                        roster,
                        box("room-foot", you, takeOver, leave, close),
                        weapons));
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        RoomSnapshot.State state = view.state();
        boolean lobby = state == RoomSnapshot.State.LOBBY;
        showHooks(view);
        write(title, RoomWords.title(room));
        write(headline, RoomWords.headline(view));
        write(why, RoomWords.why(view));
        write(
                counts,
                lobby
                        ? say("room.players", room.players())
                        : say("room.left", room.code().spaced(), room.stillIn(), room.players()));
        write(
                you,
                view.own().map(place -> say("room.you", RoomWords.label(place))).orElse(""));
        write(join, say(lobby ? "invite.join" : "room.join-next"));
        chosen.setVisible(view.chosen().isPresent());
        view.chosen().ifPresent(place -> write(chosen, RoomWords.label(place)));
        showInvitation(lobby && (view.hosting() || view.own().isPresent()), room.code());
        roster.show(view);

        joining.setVisible(view.own().isEmpty() && !view.hosting());
        start.setVisible(view.hosting() && lobby);
        start.setEnabled(room.players() >= Room.FEWEST_PLAYERS);
        reveal.setVisible(view.hosting() && room.stage() == Room.Stage.PLAYING);
        again.setVisible(view.hosting() && room.stage() == Room.Stage.FINISHED);
        takeOver.setVisible(view.mayTakeOver());
        leave.setVisible(lobby && view.own().isPresent() && !view.hosting());
        close.setVisible(view.hosting() && lobby);
        weapons.setVisible(state == RoomSnapshot.State.CHOOSING || state == RoomSnapshot.State.WAITING);
        weapons.show(view.turn(), Optional.empty());
        if (shown != null && shown.state() != state) {
            Focus.keepIn(this, weapons.isVisible() ? "#rock" : "#result");
        }
        shown = view;
    }

    /** For the host's page. */
    void showThrown(Set<Integer> awaited) {
        RoomSnapshot view = requireNonNull(shown);
        Room room = view.room();
        roster.showThrown(view, awaited);
        write(counts, say("room.thrown-so-far", room.code().spaced(), room.stillIn() - awaited.size(), room.stillIn()));
    }

    private void showHooks(RoomSnapshot view) {
        view.turn().nameOn(this);
        attribute(this, "data-state", view.state().slug());
        attribute(this, "data-goal", view.room().options().goal().slug());
        attribute(this, "data-players", String.valueOf(view.room().players()));
        attribute(this, "data-left", String.valueOf(view.room().stillIn()));
        setClassName("hosting", view.hosting());
    }

    private void showInvitation(boolean wanted, RoomCode code) {
        if (!wanted) {
            invitation.removeAll();
        } else if (invitation.getComponentCount() == 0) {
            String link = address.link(urlOf(RoomView.class, code));
            invitation.add(
                    box(
                            "room-code",
                            new Span(say(
                                    "room.type-at",
                                    address.link(urlOf(RoomsView.class)).replaceFirst("^https?://", ""))),
                            withId(new Span(code.spaced()), "room-code")),
                    new QrCode(link),
                    new CopyableText("room-link", link),
                    styled(new Paragraph(address.reachInWords()), "muted"));
        }
    }
}
