package rpsls.match.tells;

import org.jspecify.annotations.Nullable;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/**
 * A round from the player's side.
 *
 * @param before the round before it in the same match, with the player as host
 */
public record Played(Weapon yours, Weapon theirs, @Nullable Round before) {

    public Outcome outcome() {
        return yours.against(theirs);
    }
}
