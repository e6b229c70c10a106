package rpsls.room.screen;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.Celebration;
import rpsls.board.GameWords;
import rpsls.board.OpenRound;
import rpsls.board.PressGuard;
import rpsls.board.WeaponGrid;
import rpsls.room.Room;
import rpsls.room.RoomAction;
import rpsls.room.RoomCode;
import rpsls.room.RoomSnapshot;
import rpsls.room.game.Entrant;
import rpsls.room.game.LastThrow;
import rpsls.room.game.Moment;
import rpsls.room.game.Phase;
import rpsls.room.game.Scoreboard;
import rpsls.rules.Weapon;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.Countdown;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;
import rpsls.ui.SoundToggle;

/** A room on screen, for a phone and for the big screen alike. It never shows a hidden throw, not even the viewer's. */
final class RoomBoard extends Div {

    /** What a viewer can ask for. */
    record Actions(
            BiConsumer<RoomAction, Moment> request,
            BiConsumer<Moment, Weapon> play,
            Consumer<Moment> cheer,
            IntConsumer remove) {}

    private @Nullable RoomSnapshot shown;

    private final H2 title = new H2();
    private final Span counts = withId(new Span(), "room-counts");
    private final H3 headline = new H3();
    private final Paragraph chosen = withId(new Paragraph(), "chosen");
    private final Paragraph why = withId(new Paragraph(), "why");
    private final Span you = withId(new Span(), "you");
    private final Div invitation = box("invitation");
    private final Countdown countdown = new Countdown();
    private final RoomResults results = new RoomResults();
    private final Paragraph keys = styled(new Paragraph(say("room.keys")), "keys");
    private final Div party = box("party");
    private final BigScreen bigScreen;
    private final OwnPair ownPair = new OwnPair();
    private final LightButton cheer;
    private final RoomButtons buttons;
    private final Roster roster;
    private final WeaponGrid weapons;
    private final PublicAddress address;

    RoomBoard(Actions actions, NameField name, PublicAddress address) {
        this.address = address;
        setId("room");
        PressGuard guard = new PressGuard(() -> shown == null ? null : openRound(shown));
        roster = new Roster(actions.remove());
        weapons = new WeaponGrid(guard, (round, weapon) -> actions.play().accept(momentOf(round), weapon));
        cheer = styled(new LightButton("cheer", ""), "primary");
        guard.onClick(cheer.getElement(), round -> actions.cheer().accept(momentOf(round)));
        buttons = new RoomButtons(
                guard,
                name,
                () -> actions.request()
                        .accept(
                                RoomAction.JOIN,
                                requireNonNull(shown).scoreboard().moment()),
                (action, round) -> actions.request().accept(action, momentOf(round)));
        bigScreen = new BigScreen(typeAt());
        Div words = withId(new Div(headline, chosen, why), "result");
        words.getElement().setAttribute("role", "status").setAttribute("tabindex", "-1");
        Div heading = box("room-heading", new Div(title, counts), bigScreen.corner(), countdown, new SoundToggle());
        heading.add(buttons.forHeading());
        Div body = box(
                "room-body",
                words,
                ownPair,
                buttons.forLobby(),
                box("room-lists", bigScreen, results, roster),
                buttons.forFoot(you));
        add(heading, invitation, body, box("room-weapons", keys, weapons, cheer), party);
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        Optional<Entrant> own = view.own();
        showHooks(view);
        write(title, RoomWords.title(room.options()));
        write(headline, RoomWords.headline(view));
        write(why, RoomWords.why(view));
        write(counts, RoomWords.counts(view));
        write(
                you,
                own.map(entrant -> say("room.you", RoomWords.name(view, entrant.number())))
                        .orElse(""));
        chosen.setVisible(view.chosen().isPresent());
        view.chosen().ifPresent(label -> write(chosen, GameWords.label(label)));
        showInvitation(
                room.phase() == Phase.LOBBY && !room.locked() && (view.hosting() || own.isPresent()), room.code());
        countdown.setTicking(view.hosting());
        countdown.show(view.timeLeft());
        bigScreen.show(view, Optional.ofNullable(shown));
        ownPair.show(view);
        results.show(view);
        roster.show(view);
        roster.setVisible(!view.roster().isEmpty() && (view.hosting() || room.phase() != Phase.FINISHED));
        buttons.show(view);
        showMove(view);
        if (shown != null && shown.room().code().equals(room.code())) {
            RoomCues.play(this, shown, view);
            if (RoomCues.celebrates(shown, view)) {
                party.removeAll();
                party.add(new Celebration());
            }
        }
        shown = view;
    }

    /** Shows the weapons to someone who throws in the open round, and Cheer to a fan. A lobby holds them unseen. */
    private void showMove(RoomSnapshot view) {
        OpenRound round = openRound(view);
        // A lobby has time to spare, while Start goes to every page at once.
        boolean waitsForStart =
                view.state() == RoomSnapshot.State.LOBBY && view.own().isPresent();
        weapons.setHooked(!waitsForStart);
        weapons.setVisible(waitsForStart || round.playable() || round.locked());
        weapons.show(round, Optional.empty());
        if (view.own()
                .flatMap(own -> own.throwIn(round.revealed()))
                .filter(LastThrow::atRandom)
                .isPresent()) {
            weapons.noteMissed(round);
        }
        keys.setVisible(view.hosting() && weapons.isVisible());
        Optional<Integer> fan = view.own().map(Entrant::number).filter(view.scoreboard()::isFan);
        cheer.setVisible(fan.isPresent());
        fan.map(view::hasCheered)
                .ifPresent(done -> write(cheer, say(done ? "knockout.cheered" : "knockout.cheer"))
                        .setEnabled(!done));
    }

    private void showHooks(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        openRound(view).nameOn(this);
        attribute(this, "data-state", view.state().slug());
        attribute(this, "data-goal", board.goal().slug());
        attribute(this, "data-players", String.valueOf(board.players().size()));
        attribute(this, "data-left", String.valueOf(board.stillIn().size()));
        attribute(this, "data-stay-awake", board.phase() == Phase.PLAYING ? "" : null);
        setClassName("hosting", view.hosting());
        if (view.hosting()) {
            getStyle()
                    .set("--names", String.valueOf(Math.max(1, board.entrants().size())));
            getStyle().set("--left", String.valueOf(Math.max(1, board.stillIn().size())));
        }
    }

    private void showInvitation(boolean wanted, RoomCode code) {
        if (!wanted) {
            invitation.removeAll();
        } else if (invitation.getComponentCount() == 0) {
            String link = address.link(urlOf(RoomView.class, code));
            invitation.add(
                    box(
                            "room-code",
                            new Span(say("room.type-at", typeAt())),
                            withId(new Span(code.spaced()), "room-code")),
                    new QrCode(link),
                    new CopyableText("room-link", link),
                    styled(muted(address.reachInWords()), "for-host"));
        }
    }

    /** Where a code can be typed, as short as it can be written. */
    private String typeAt() {
        return address.link(urlOf(RoomsView.class)).replaceFirst("^https?://", "");
    }

    private static OpenRound openRound(RoomSnapshot view) {
        Scoreboard board = view.scoreboard();
        boolean hasThrown =
                view.own().filter(own -> view.hasThrown(own.number())).isPresent();
        return new OpenRound(
                String.valueOf(board.game()),
                board.rounds(),
                board.setup().variant(),
                view.state() == RoomSnapshot.State.CHOOSING,
                hasThrown);
    }

    private static Moment momentOf(OpenRound round) {
        return new Moment(Integer.parseInt(round.of()), round.revealed());
    }
}
