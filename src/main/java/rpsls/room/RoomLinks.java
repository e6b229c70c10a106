package rpsls.room;

import static rpsls.ui.Components.card;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.NavigationState;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.shell.FriendsLink;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;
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
        UnorderedList own = withId(styled(new UnorderedList(), "rows"), "your-rooms");
        reader.roomsOf(player).stream()
                .limit(MOST_LISTED)
                .forEach(room -> own.add(new ListItem(Components.row(
                        urlOf(RoomView.class, room.code()),
                        RoomWords.title(room.options()),
                        room.isHostedBy(player) ? say("room.you-host") : "",
                        room.code().spaced(),
                        say("room.players", room.players())))));
        return own.getElement().getChildCount() == 0 ? Optional.empty() : Optional.of(card(say("room.yours"), own));
    }

    /** It is the same for every code, so it is no way to try codes out. */
    @Override
    public Optional<LinkPreview> preview(NavigationState page, String query) {
        return page.getNavigationTarget() == RoomView.class || page.getNavigationTarget() == RoomsView.class
                ? Optional.of(new LinkPreview(say("room.preview.title"), say("room.about"), Picture.Motif.CROWD))
                : Optional.empty();
    }
}
