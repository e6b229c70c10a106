package rpsls.shell;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Section;
import java.util.Optional;
import rpsls.player.PlayerId;

/** Another way to play with people, which the Friends page links to. The toolbar has no room for more on a phone. */
public interface FriendsLink {
    Anchor create();

    /** A list of the player's own groups of this kind, if they have any. */
    Optional<Section> listFor(PlayerId player);
}
