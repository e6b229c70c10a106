package rpsls.room;

import java.time.Instant;
import java.util.Optional;
import rpsls.player.Label;
import rpsls.rules.Weapon;

/**
 * One player in a room. Of a hidden throw it says only that it was made.
 *
 * @param points their nets in this game, added up
 * @param standing theirs in a finished game, or so far in a points game
 * @param goneAt from when they count as gone, unless their page is heard from again
 */
record Member(
        Label label,
        Role role,
        boolean hasThrown,
        Optional<Last> last,
        int points,
        Optional<Standing> standing,
        boolean wasPicked,
        Instant goneAt) {
    enum Role {
        IN,
        OUT,
        /** Joined during a game, and plays the next. */
        NEXT,
        /** Was away at the start, or had been picked before. */
        LEFT_OUT
    }

    /** How the last round that this member played went for them. */
    record Last(int round, Weapon weapon, int beat, int lostTo, boolean drawn) {
        int net() {
            return beat - lostTo;
        }
    }

    int number() {
        return label.number();
    }

    boolean isIn() {
        return role == Role.IN;
    }

    /** Whether they have a part in this game, even if they have gone out. */
    boolean plays() {
        return role == Role.IN || role == Role.OUT;
    }

    Optional<Last> inRound(int round) {
        return last.filter(played -> played.round == round);
    }
}
