package rpsls.board;

import static rpsls.ui.Components.attribute;

import com.vaadin.flow.component.HasElement;
import rpsls.match.Snapshot;
import rpsls.rules.Variant;

/**
 * The round that a page is showing, which is what a click on it is meant for.
 *
 * @param of what is being played, as in the page's {@code data-match}
 * @param revealed the rounds before it, as in the page's {@code data-rounds}
 * @param locked whether the player has already thrown in it
 */
public record OpenRound(String of, int revealed, Variant variant, boolean playable, boolean locked) {
    static OpenRound in(Snapshot match) {
        return new OpenRound(
                match.matchId().text(),
                match.score().rounds(),
                match.variant(),
                match.isPlayable(),
                match.locked() != null);
    }

    /** Names the round on the element that holds the weapons, where the browser reads it for each click. */
    public void nameOn(HasElement holder) {
        attribute(holder, "data-match", of);
        attribute(holder, "data-rounds", String.valueOf(revealed));
    }
}
