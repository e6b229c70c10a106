package rpsls.room;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.rows;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.FriendsLink;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
import rpsls.ui.Address;
import rpsls.ui.Components;

/** Offers rooms on the Friends page, and says what a room's link shows in a chat app. */
@Component
record RoomLinks(RoomReader reader) implements FriendsLink, LinkPreview.Source {
    private static final int MOST_LISTED = 20;

    @Override
    public Anchor create() {
        return withId(linkButton(urlOf(RoomsView.class), say("room.link")), "rooms");
    }

    @Override
    public Optional<Section> listFor(PlayerId player) {
        List<Room> own = reader.roomsOf(player);
        Stream<Anchor> links = own.stream()
                .limit(MOST_LISTED)
                .map(room -> Components.row(
                        urlOf(RoomView.class, room.code()),
                        RoomWords.title(room.options()),
                        room.isHostedBy(player) ? say("room.you-host") : "",
                        room.code().spaced(),
                        say("room.players", room.players())));
        return own.isEmpty()
                ? Optional.empty()
                : Optional.of(card(say("room.yours"), withId(rows(links), "your-rooms")));
    }

    /** It is the same for every code, so it is no way to try codes out. */
    @Override
    public Optional<LinkPreview> preview(Address address) {
        return address.page() == RoomView.class || address.page() == RoomsView.class
                ? Optional.of(new LinkPreview(say("room.preview.title"), say("room.about"), Picture.Motif.CROWD))
                : Optional.empty();
    }
}
