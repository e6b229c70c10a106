package rpsls.room;

import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.router.NavigationState;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.shell.FriendsLink;
import rpsls.shell.preview.LinkPreview;
import rpsls.shell.preview.Picture;

/** Offers rooms on the Friends page, and says what a room's link shows in a chat app. */
@Component
class RoomLinks implements FriendsLink, LinkPreview.Source {
    @Override
    public Anchor create() {
        return withId(linkButton(urlOf(RoomsView.class), say("room.link")), "rooms");
    }

    /** It is the same for every code, so it is no way to try codes out. */
    @Override
    public Optional<LinkPreview> preview(NavigationState page, String query) {
        return page.getNavigationTarget() == RoomView.class || page.getNavigationTarget() == RoomsView.class
                ? Optional.of(new LinkPreview(say("room.preview.title"), say("room.about"), Picture.Motif.CROWD))
                : Optional.empty();
    }
}
