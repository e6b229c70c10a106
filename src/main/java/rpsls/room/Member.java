package rpsls.room;

import java.util.Optional;
import rpsls.player.Name;
import rpsls.rules.Weapon;

/**
 * One player in a room. Of a hidden throw it says only that it was made.
 *
 * @param numbered whether the name needs the number to tell it from another
 */
record Member(int number, Optional<Name> name, boolean numbered, Role role, boolean hasThrown, Optional<Last> last) {
    enum Role {
        IN,
        OUT,
        /** Joined during a game, and plays the next. */
        NEXT
    }

    /** How the last round that this place played went for it. */
    record Last(int round, Weapon weapon, int beat, int lostTo, boolean drawn) {}

    boolean isIn() {
        return role == Role.IN;
    }

    Optional<Last> inRound(int round) {
        return last.filter(played -> played.round == round);
    }
}
