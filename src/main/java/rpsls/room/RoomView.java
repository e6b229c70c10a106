package rpsls.room;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.GameWords;
import rpsls.player.Label;
import rpsls.player.PlayerId;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.rules.Weapon;
import rpsls.shell.FirstScreen;
import rpsls.shell.LivePage;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.storage.Change;
import rpsls.ui.Address;
import rpsls.ui.Confirmation;
import rpsls.ui.MessagePanel;
import rpsls.ui.Notice;
import rpsls.ui.OptionList;
import rpsls.ui.PublicAddresses;

/** One room, for its host, its players and anyone who watches. */
@Route(value = "room/:id", layout = MainLayout.class)
@PageTitle("room.title")
@FirstScreen
public final class RoomView extends LivePage<RoomSnapshot> {
    private static final RoomCode NONE = new RoomCode("");

    private final PlayerId player;
    private final Rooms rooms;
    private final RoomGames games;
    private final RoomReader reader;
    private final RoomBoard board;
    private RoomCode code = NONE;

    RoomView(
            PlayerId player,
            NameField name,
            Rooms rooms,
            RoomGames games,
            RoomReader reader,
            PublicAddresses addresses,
            LiveUpdates updates) {
        super(updates, "fills");
        this.player = player;
        this.rooms = rooms;
        this.games = games;
        this.reader = reader;
        board = new RoomBoard(
                new RoomBoard.Actions(this::request, this::play, this::remove), name, addresses.current());
    }

    @Override
    protected void enter(Address address) {
        find(address, AskedIn.LIVE_PAGE);
    }

    @Override
    protected Optional<RoomSnapshot> upcoming(Address address) {
        find(address, AskedIn.HTML);
        return read();
    }

    /** Only the host's page shows who has thrown, so a throw costs the others nothing. */
    @Override
    protected Set<Change> changes() {
        return shown().filter(RoomSnapshot::hosting).isPresent()
                ? Set.of(new RoomChanged(code, true), new RoomChanged(code, false))
                : Set.of(new RoomChanged(code, true));
    }

    @Override
    protected Optional<RoomSnapshot> read() {
        return reader.read(code, player);
    }

    @Override
    protected Component whyNot() {
        String key = reader.wasRemoved(code, player) ? "room.removed" : "room.unknown";
        Component typeCode = styled(linkButton(urlOf(RoomsView.class), say("room.type-code")), "primary");
        return new MessagePanel(LineAwesomeIcon.DOOR_CLOSED_SOLID, key, typeCode);
    }

    @Override
    protected void show(RoomSnapshot view) {
        showOnly(board);
        board.show(view);
        PlayerId host = view.room().host();
        if (host != null
                && shown().filter(before -> !before.room().isHostedBy(host)).isPresent()) {
            String name = reader.labelOf(code, host).map(GameWords::label).orElseGet(() -> say("side.host"));
            Notice.show(view.hosting() ? say("room.new-host.you") : say("room.new-host", name));
        }
    }

    /** A host who has switched to their slides has not left. */
    @Override
    protected void stillOpen(RoomSnapshot view, boolean inSight) {
        if (view.hosting() || view.own().isPresent()) {
            rooms.noteIsThere(player, code, view.hosting());
        }
    }

    private void find(Address address, AskedIn where) {
        RoomCode asked = RoomCode.in(address.id());
        code = reader.exists(asked, Asker.current(player, where)) ? asked : NONE;
    }

    private void play(Room.Moment seen, Weapon weapon) {
        act(() -> games.play(player, code, seen, weapon));
    }

    private void request(RoomAction action, Room.Moment seen) {
        Room room = shown().orElseThrow().room();
        act(() -> {
            switch (action) {
                case JOIN -> rooms.join(player, code);
                case LEAVE -> rooms.leave(player, code);
                case OPTIONS -> OptionsForm.edit(room.options(), to -> act(() -> rooms.setOptions(player, code, to)));
                case START -> start(seen);
                case REVEAL -> games.revealNow(player, code, seen);
                case CANCEL_GAME ->
                    Confirmation.ask(action.slug(), () -> act(() -> games.cancel(player, code, seen.game())));
                case TEAMS -> askForTeams(room, teams -> act(() -> games.dealTeams(player, code, seen, teams)));
                case AGAIN -> games.again(player, code, seen);
                case LOCK, UNLOCK -> rooms.setLocked(player, code, action == RoomAction.LOCK);
                case TAKE_OVER -> rooms.takeOver(player, code);
                case CLOSE_ROOM -> Confirmation.ask(action.slug(), this::close);
            }
        });
    }

    private static void askForTeams(Room room, Consumer<Integer> deal) {
        OptionList<Integer> counts =
                OptionList.inDialog(say("room.teams"), say("room.teams.about"), room.teams(), deal);
        for (int teams = 2; teams <= Math.min(Room.MOST_TEAMS, room.players()); teams++) {
            counts.offer(teams, "teams-" + teams, say("room.teams.count", teams));
        }
        counts.offer(0, "teams-none", say("room.teams.none"));
    }

    private void start(Room.Moment seen) {
        RoomSnapshot view = read().orElseThrow();
        List<Label> away =
                view.named().stream().filter(view::isAway).map(Member::label).toList();
        Runnable withAll = () -> games.start(player, code, seen, Set.of());
        if (away.isEmpty()) {
            withAll.run();
            return;
        }
        Set<Integer> numbers = away.stream().map(Label::number).collect(toSet());
        Runnable withoutThem = view.named().size() - away.size() < Room.FEWEST_PLAYERS
                ? () -> Notice.show(say("room.too-few"))
                : () -> games.start(player, code, seen, numbers);
        String names = away.stream().map(GameWords::label).collect(joining(", "));
        Confirmation.askWhether("absent", () -> act(withoutThem), () -> act(withAll), away.size(), names);
    }

    private void remove(Label member) {
        Confirmation.ask(
                "remove", () -> act(() -> rooms.remove(player, code, member.number())), GameWords.label(member));
    }

    private void close() {
        rooms.close(player, code);
        UI.getCurrent().navigate(RoomsView.class);
    }
}
