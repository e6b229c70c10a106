package rpsls.room.game;

import rpsls.rules.Weapon;

/**
 * How the last round that an entrant threw in went for them.
 *
 * @param atRandom whether it was made for them, because they had not thrown
 */
public record LastThrow(int round, Weapon weapon, int beat, int lostTo, boolean atRandom) {

    public int net() {
        return beat - lostTo;
    }
}
