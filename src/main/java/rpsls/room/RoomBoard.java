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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rpsls.board.PressGuard;
import rpsls.board.WeaponGrid;
import rpsls.rules.Weapon;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;

/** A room on screen, for a phone and for the big screen alike. It never shows a hidden throw, not even the viewer's. */
final class RoomBoard extends Div {
    /** What a viewer can ask for. */
    record Actions(
            BiConsumer<RoomAction, Room.Moment> request,
            BiConsumer<Room.Moment, Weapon> play,
            Consumer<Member> remove) {
        static final Actions NONE = new Actions((action, seen) -> {}, (seen, weapon) -> {}, member -> {});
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
        PressGuard guard = new PressGuard(() -> shown == null ? null : shown.openRound());
        Function<RoomAction, LightButton> button = action -> guard.button(
                action.slug(),
                say("room." + action.slug()),
                round -> actions.request().accept(action, momentOf(round)));
        Runnable joinByName = () -> name.saveThen(() -> actions.request()
                .accept(RoomAction.JOIN, requireNonNull(shown).room().moment()));
        roster = new Roster(actions.remove());
        weapons = new WeaponGrid(guard, (round, weapon) -> actions.play().accept(momentOf(round), weapon));
        join = styled(new LightButton("join", "").onClick(joinByName), "primary");
        start = styled(button.apply(RoomAction.START), "primary");
        reveal = styled(button.apply(RoomAction.REVEAL), "pill", "urgent");
        again = styled(button.apply(RoomAction.AGAIN), "pill", "urgent");
        takeOver = styled(button.apply(RoomAction.TAKE_OVER), "pill");
        leave = styled(button.apply(RoomAction.LEAVE), "link");
        close = styled(button.apply(RoomAction.CLOSE_ROOM), "link");
        name.addKeyPressListener(Key.ENTER, press -> joinByName.run());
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
        write(counts, RoomWords.counts(view));
        write(
                you,
                view.own()
                        .map(member -> say("room.you", RoomWords.label(member)))
                        .orElse(""));
        write(join, say(lobby ? "invite.join" : "room.join-next"));
        chosen.setVisible(view.chosen().isPresent());
        view.chosen().ifPresent(member -> write(chosen, RoomWords.label(member)));
        showInvitation(lobby && (view.hosting() || view.own().isPresent()), room.code());
        roster.show(view);

        joining.setVisible(view.own().isEmpty() && !view.hosting());
        start.setVisible(view.hosting() && lobby);
        start.setEnabled(room.players() >= Room.FEWEST_PLAYERS);
        reveal.setVisible(view.hosting() && room.stage() == Room.Stage.PLAYING);
        attribute(reveal, "data-meaning", "round " + (room.rounds() + 1));
        again.setVisible(view.hosting() && room.stage() == Room.Stage.FINISHED);
        takeOver.setVisible(view.mayTakeOver());
        leave.setVisible(lobby && view.own().isPresent() && !view.hosting());
        close.setVisible(view.hosting() && lobby);
        weapons.setVisible(state == RoomSnapshot.State.CHOOSING || state == RoomSnapshot.State.WAITING);
        weapons.show(view.openRound(), Optional.empty());

        shown = view;
    }

    private void showHooks(RoomSnapshot view) {
        view.openRound().nameOn(this);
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
