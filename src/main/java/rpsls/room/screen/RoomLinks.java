package rpsls.room.screen;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.player.PlayerId;
import rpsls.room.ListedRoom;
import rpsls.room.Room;
import rpsls.room.RoomChange;
import rpsls.room.RoomReader;
import rpsls.shell.FriendsLink;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;
import rpsls.ui.Components;
import rpsls.ui.Tile;

/** Offers rooms on the Friends page, and says what a room's link shows in a chat app. */
@SpringComponent
class RoomLinks implements FriendsLink, LinkPreview.Source {
    private static final int MOST_LISTED = 20;

    private final RoomReader reader;

    RoomLinks(RoomReader reader) {
        this.reader = reader;
    }

    @Override
    public Tile create() {
        return new Tile(withId(new Anchor(urlOf(RoomsView.class)), "rooms"), LineAwesomeIcon.USERS_SOLID, "way.room");
    }

    @Override
    public Optional<Section> listFor(PlayerId player) {
        List<ListedRoom> own = reader.roomsOf(player);
        Stream<Anchor> links = own.stream().limit(MOST_LISTED).map(listed -> row(listed, player));
        return own.isEmpty()
                ? Optional.empty()
                : Optional.of(card(say("room.yours"), withId(rows(links), "your-rooms")));
    }

    /** Leaves out the room on show, which speaks for itself. */
    @Override
    public Moves movesFor(PlayerId player, Component page) {
        List<ListedRoom> elsewhere = reader.livelyRoomsOf(player).stream()
                .filter(listed -> !(page instanceof RoomView view
                        && view.code().equals(listed.room().code())))
                .toList();
        return new Moves(
                (int) elsewhere.stream().filter(ListedRoom::awaitsThrow).count(),
                elsewhere.stream()
                        .map(listed -> new RoomChange(listed.room().code(), true))
                        .collect(Collectors.toSet()));
    }

    private static Anchor row(ListedRoom listed, PlayerId player) {
        Room room = listed.room();
        return Components.row(
                urlOf(RoomView.class, room.code()),
                RoomWords.title(room.options()),
                room.isHostedBy(player) ? say("room.you-host") : "",
                listed.awaitsThrow() ? say("duel.your-move") : room.code().spaced(),
                say("room.players", room.scoreboard().players().size()));
    }

    /** A room's preview is the same for every code, so it is no way to try codes out. */
    @Override
    public Optional<LinkPreview> preview(Address address) {
        return address.page() == RoomView.class || address.page() == RoomsView.class
                ? Optional.of(new LinkPreview(say("room.preview.title"), say("room.about"), Picture.Motif.CROWD))
                : Optional.empty();
    }
}
