package rpsls.room.screen;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import java.util.Set;
import org.springframework.beans.factory.ObjectProvider;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.GameWords;
import rpsls.player.PlayerId;
import rpsls.room.Room;
import rpsls.room.RoomAction;
import rpsls.room.RoomChange;
import rpsls.room.RoomCode;
import rpsls.room.RoomGames;
import rpsls.room.RoomMembers;
import rpsls.room.RoomReader;
import rpsls.room.RoomSnapshot;
import rpsls.room.Rooms;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.room.game.Moment;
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
import rpsls.ui.PublicAddresses;

/** One room, for its host, its players and anyone who watches. */
@Route(value = "room/:id", layout = MainLayout.class)
@PageTitle("room.title")
@FirstScreen
public final class RoomView extends LivePage<RoomSnapshot> {

    private static final RoomCode NONE = new RoomCode("");

    private final PlayerId player;
    private final ObjectProvider<NameField> names;
    private final Rooms rooms;
    private final RoomMembers members;
    private final RoomGames games;
    private final RoomReader reader;
    private final RoomBoard board;
    private RoomCode code = NONE;

    RoomView(
            PlayerId player,
            ObjectProvider<NameField> names,
            Rooms rooms,
            RoomMembers members,
            RoomGames games,
            RoomReader reader,
            PublicAddresses addresses,
            LiveUpdates updates) {
        super(updates, "fills");
        this.player = player;
        this.names = names;
        this.rooms = rooms;
        this.members = members;
        this.games = games;
        this.reader = reader;
        board = new RoomBoard(
                new RoomBoard.Actions(this::request, this::play, this::cheer, this::askToRemove),
                names.getObject(),
                addresses.current());
    }

    RoomCode code() {
        return code;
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
                ? Set.of(new RoomChange(code, true), new RoomChange(code, false))
                : Set.of(new RoomChange(code, true));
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
        Room room = view.room();
        if (room.host().isPresent()
                && shown().filter(before -> !before.room().host().equals(room.host()))
                        .isPresent()) {
            String name = reader.labelOfHost(room).map(GameWords::label).orElseGet(() -> say("room.maker"));
            Notice.show(view.hosting() ? say("room.new-host.you") : say("room.new-host", name));
        }
    }

    /** A host who has switched to their slides has not left. */
    @Override
    protected void stillOpen(RoomSnapshot view, boolean inSight) {
        if (view.hosting() || view.own().isPresent()) {
            members.noteSeen(player, code, view.hosting());
        }
    }

    private void find(Address address, AskedIn where) {
        RoomCode asked = RoomCode.in(address.id());
        code = reader.exists(asked, Asker.current(player, where)) ? asked : NONE;
    }

    private void play(Moment seen, Weapon weapon) {
        act(() -> games.play(player, code, seen, weapon));
    }

    private void cheer(Moment seen) {
        act(() -> games.cheer(player, code, seen));
    }

    private void request(RoomAction action, Moment seen) {
        RoomSnapshot view = shown().orElseThrow();
        switch (action) {
            // A double click sends Join twice.
            case JOIN -> act(() -> view.own().isPresent() ? Optional.empty() : members.join(player, code));
            case RENAME -> RoomDialogs.rename(names.getObject(), () -> act(() -> members.rename(player, code)));
            case LEAVE -> act(() -> members.leave(player, code));
            case OPTIONS ->
                OptionsForm.edit(view.room().options(), to -> act(() -> rooms.setOptions(player, code, to)));
            case START ->
                RoomDialogs.leaveOutWhoIsAway(
                        read().orElse(view), away -> act(() -> games.start(player, code, seen, away)));
            case REVEAL -> act(() -> games.reveal(player, code, seen));
            case CANCEL_GAME -> Confirmation.ask(action.slug(), () -> act(() -> games.cancel(player, code, seen)));
            case TEAMS -> RoomDialogs.teams(view, teams -> act(() -> games.dealTeams(player, code, seen, teams)));
            case AGAIN -> act(() -> games.again(player, code, seen));
            case LOCK, UNLOCK -> act(() -> rooms.setLocked(player, code, action == RoomAction.LOCK));
            case HAND_OVER -> RoomDialogs.nextHost(view, number -> act(() -> rooms.handOver(player, code, number)));
            case TAKE_OVER -> act(() -> rooms.takeOver(player, code));
            case CLOSE_ROOM -> Confirmation.ask(action.slug(), this::close);
        }
    }

    /** Asks again if the removal has meanwhile come to end the game, which the first question did not say. */
    private void askToRemove(int number) {
        RoomSnapshot asked = shown().orElseThrow();
        boolean wasWarned = asked.scoreboard().isVoidWithout(number);
        RoomDialogs.remove(asked, number, alsoLock -> {
            refresh();
            if (!wasWarned
                    && shown().filter(now -> now.scoreboard().isVoidWithout(number))
                            .isPresent()) {
                askToRemove(number);
            } else {
                act(() -> members.remove(player, code, number)
                        .or(() -> alsoLock ? rooms.setLocked(player, code, true) : Optional.empty()));
            }
        });
    }

    private void close() {
        act(() -> rooms.close(player, code));
        if (shown().isEmpty()) {
            UI.getCurrent().navigate(RoomsView.class);
        }
    }
}
