package rpsls.room.screen;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.download;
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
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIcon;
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
import rpsls.room.game.RoomGame;
import rpsls.room.game.Scoreboard;
import rpsls.room.game.Stage;
import rpsls.rules.Weapon;
import rpsls.shell.NameField;
import rpsls.text.Csv;
import rpsls.ui.CopyableText;
import rpsls.ui.Countdown;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.PublicAddress;
import rpsls.ui.QrCode;
import rpsls.ui.Words;

/** A room on screen, for a phone and for the big screen alike. It never shows a hidden throw, not even the viewer's. */
final class RoomBoard extends Div {
    /** What a viewer can ask for. */
    record Actions(BiConsumer<RoomAction, Moment> request, BiConsumer<Moment, Weapon> play, IntConsumer remove) {}

    private @Nullable RoomSnapshot shown;

    private final H2 title = new H2();
    private final Span counts = withId(new Span(), "room-counts");
    private final H3 headline = new H3();
    private final Paragraph chosen = withId(new Paragraph(), "chosen");
    private final Paragraph why = withId(new Paragraph(), "why");
    private final Span you = withId(new Span(), "you");
    private final Div invitation = box("invitation");
    private final Div joining = box("joining-room");
    private final Countdown countdown = new Countdown();
    private final RoomResults results = new RoomResults();
    private final Paragraph keys = styled(new Paragraph(say("room.keys")), "keys");
    private final Div export = box("export");
    private final Map<RoomAction, LightButton> buttons = new EnumMap<>(RoomAction.class);
    private final Roster roster;
    private final WeaponGrid weapons;
    private final PublicAddress address;

    RoomBoard(Actions actions, NameField name, PublicAddress address) {
        this.address = address;
        setId("room");
        PressGuard guard = new PressGuard(() -> shown == null ? null : openRound(shown));
        roster = new Roster(actions.remove());
        weapons = new WeaponGrid(guard, (round, weapon) -> actions.play().accept(momentOf(round), weapon));
        for (RoomAction action : RoomAction.values()) {
            Consumer<OpenRound> request = round -> actions.request().accept(action, momentOf(round));
            Runnable join = () -> request.accept(openRound(requireNonNull(shown)));
            buttons.put(
                    action,
                    action == RoomAction.JOIN
                            ? name.submitButton("join", "", join)
                            : guard.button(
                                    action.slug(),
                                    action == RoomAction.TAKE_OVER || action == RoomAction.RENAME
                                            ? ""
                                            : say("room." + action.slug()),
                                    request));
        }
        joining.add(name, button(RoomAction.JOIN, "primary"));
        Div words = withId(new Div(headline, chosen, why), "result");
        words.getElement().setAttribute("role", "status").setAttribute("tabindex", "-1");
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
        Div heading = box("room-heading", new Div(title, counts), countdown);
        Stream.of(RoomAction.OPTIONS, RoomAction.TEAMS).forEach(action -> heading.add(button(action, "pill")));
        Stream.of(RoomAction.REVEAL, RoomAction.AGAIN).forEach(action -> heading.add(button(action, "pill", "urgent")));
        Div lists = box("room-lists", results, roster);
        Div body = box("room-body", words, button(RoomAction.START, "primary"), joining, lists, foot);
        add(heading, invitation, body, box("room-weapons", keys, weapons));
    }

    void show(RoomSnapshot view) {
        Room room = view.room();
        boolean lobby = room.stage() == Stage.LOBBY;
        showHooks(view);
        write(title, RoomWords.title(room.options()));
        write(headline, RoomWords.headline(view));
        write(why, RoomWords.why(view));
        write(counts, RoomWords.counts(view));
        Optional<Entrant> own = view.own();
        write(
                you,
                own.isPresent() ? say("room.you", RoomWords.name(view, own.get().number())) : "");
        chosen.setVisible(view.chosen().isPresent());
        view.chosen().ifPresent(label -> write(chosen, GameWords.label(label)));
        showInvitation(lobby && !room.locked() && (view.hosting() || view.own().isPresent()), room.code());
        countdown.show(view.timeLeft());
        results.show(view);
        roster.show(view);
        roster.setVisible(!view.roster().isEmpty() && (view.hosting() || room.stage() != Stage.FINISHED));
        getStyle().set("--names", String.valueOf(Math.max(1, view.roster().size())));
        showButtons(view);
        weapons.setVisible(openRound(view).playable() || openRound(view).locked());
        weapons.show(openRound(view), Optional.empty());
        Optional<LastThrow> last =
                own.flatMap(entrant -> entrant.throwIn(view.scoreboard().rounds()));
        if (last.filter(LastThrow::atRandom).isPresent()) {
            weapons.noteMissed(openRound(view));
        }
        keys.setVisible(view.hosting() && weapons.isVisible());
        shown = view;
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

    private LightButton button(RoomAction action, String... classNames) {
        return styled(requireNonNull(buttons.get(action)), classNames);
    }

    private void showButtons(RoomSnapshot view) {
        Room room = view.room();
        buttons.forEach((action, button) -> button.setVisible(view.offers(action)));
        joining.setVisible(view.offers(RoomAction.JOIN));
        write(button(RoomAction.JOIN), say(room.stage() == Stage.LOBBY ? "invite.join" : "room.join-next"));
        button(RoomAction.START).setEnabled(view.scoreboard().entrants().size() >= RoomGame.FEWEST_PLAYERS);
        write(button(RoomAction.TAKE_OVER), say(room.isMadeBy(view.viewer()) ? "room.take-back" : "room.take-over"));
        attribute(
                button(RoomAction.REVEAL),
                "data-meaning",
                "round " + (view.scoreboard().rounds() + 1));
        if (!room.isRunBy(view.viewer()) || view.pastGames().isEmpty()) {
            export.removeAll();
        } else if (export.getComponentCount() == 0) {
            export.add(download(
                    "export",
                    Csv.linkFor(Words.language(), urlOf(RoomView.class, room.code()) + "/export"),
                    say("room.export")));
        }
    }

    private void showHooks(RoomSnapshot view) {
        openRound(view).nameOn(this);
        attribute(this, "data-state", view.state().slug());
        attribute(this, "data-goal", view.room().options().goal().slug());
        attribute(
                this, "data-players", String.valueOf(view.scoreboard().players().size()));
        attribute(this, "data-left", String.valueOf(view.scoreboard().stillIn().size()));
        attribute(this, "data-stay-awake", view.room().stage() == Stage.PLAYING ? "" : null);
        setClassName("hosting", view.hosting());
    }

    private void showInvitation(boolean wanted, RoomCode code) {
        if (!wanted) {
            invitation.removeAll();
        } else if (invitation.getComponentCount() == 0) {
            String link = address.link(urlOf(RoomView.class, code));
            String typeAt =
                    say("room.type-at", address.link(urlOf(RoomsView.class)).replaceFirst("^https?://", ""));
            invitation.add(
                    box("room-code", new Span(typeAt), withId(new Span(code.spaced()), "room-code")),
                    new QrCode(link),
                    new CopyableText("room-link", link),
                    muted(address.reachInWords()));
        }
    }
}
