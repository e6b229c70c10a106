package rpsls.room;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.rules.Weapon;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.MessagePanel;
import rpsls.ui.PublicAddresses;
import rpsls.ui.Routes;

/** One room, for its host, its players and anyone who watches. */
@Route(value = "room/:id", layout = MainLayout.class)
public final class RoomView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final PlayerId player;
    private final Rooms rooms;
    private final RoomGames games;
    private final RoomReader reader;
    private final RoomPulse pulse;
    private final RoomBoard board;

    private @Nullable RoomCode code;

    RoomView(
            PlayerId player,
            Players players,
            Rooms rooms,
            RoomGames games,
            RoomReader reader,
            RoomPulse pulse,
            PublicAddresses addresses) {
        this.player = player;
        this.rooms = rooms;
        this.games = games;
        this.reader = reader;
        this.pulse = pulse;
        board = new RoomBoard(new Requests(), new NameField(player, players), addresses.current());
        addClassName("fills");
        whileAttached(this, ui -> {
            open();
            return () -> pulse.stop(ui);
        });
        onReturnToTab(this, this::open);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        RoomCode asked = RoomCode.in(Routes.idIn(event.getRouteParameters()));
        code = reader.exists(asked, Asker.current(player, AskedIn.LIVE_PAGE)) ? asked : null;
        if (isAttached()) {
            open();
        }
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("room.title"));
    }

    private void open() {
        if (code != null) {
            pulse.listen(UI.getCurrent(), code, this::refresh, this::showThrown);
        }
        refresh();
        pulse.favour(UI.getCurrent());
    }

    private void refresh() {
        pulse.reading();
        RoomSnapshot view = code == null ? null : reader.read(code, player).orElse(null);
        if (view == null) {
            pulse.stop(UI.getCurrent());
            showOnly(new MessagePanel(
                    LineAwesomeIcon.DOOR_CLOSED_SOLID,
                    say("room.unknown.title"),
                    say("room.unknown.text"),
                    styled(linkButton(urlOf(RoomsView.class), say("room.type-code")), "primary")));
            return;
        }
        showOnly(board);
        board.show(view);
        if (pulse.read(UI.getCurrent(), view)) {
            showThrown();
        }
    }

    private void showThrown() {
        board.showThrown(reader.awaited(requireNonNull(code)));
    }

    private void showOnly(Component content) {
        if (content.getParent().isEmpty()) {
            removeAll();
            add(content);
        }
    }

    /** Each is carried out, and then the page shows how things stand. After a refusal that says it all. */
    private final class Requests implements RoomBoard.Actions {
        @Override
        public void join() {
            request(room -> rooms.join(player, room));
        }

        @Override
        public void remove(int place) {
            request(room -> rooms.remove(player, room, place));
        }

        @Override
        public void start(Room.Moment seen) {
            request(room -> games.start(player, room, seen));
        }

        @Override
        public void play(Room.Moment seen, Weapon weapon) {
            request(room -> games.play(player, room, seen, weapon));
        }

        @Override
        public void reveal(Room.Moment seen) {
            request(room -> games.revealNow(player, room, seen));
        }

        @Override
        public void again(Room.Moment seen) {
            request(room -> games.again(player, room, seen));
        }

        @Override
        public void takeOver() {
            request(room -> rooms.takeOver(player, room));
        }

        @Override
        public void close() {
            rooms.close(player, requireNonNull(code));
            UI.getCurrent().navigate(RoomsView.class);
        }

        private void request(Consumer<RoomCode> change) {
            change.accept(requireNonNull(code));
            refresh();
        }
    }
}
