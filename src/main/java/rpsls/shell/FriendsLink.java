package rpsls.shell;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Section;
import java.util.Optional;
import java.util.Set;
import rpsls.player.PlayerId;
import rpsls.storage.Change;
import rpsls.ui.Tile;

/** Another way to play with people, which the Friends page links to. The toolbar has no room for more on a phone. */
public interface FriendsLink {
    Tile create();

    /** A list of the player's own groups of this kind, if they have any. */
    Optional<Section> listFor(PlayerId player);

    /** The games of this kind that the toolbar should mind for a player who is on a page. */
    default Moves movesFor(PlayerId player, Component page) {
        return new Moves(0, Set.of());
    }

    /** How many games wait for the player's move, and what can change that. */
    record Moves(int waiting, Set<Change> changes) {}
}
