package rpsls.room.game;

import java.util.Map;
import rpsls.rules.Melee;

/**
 * The round that was revealed last.
 *
 * @param number from 1, or 0 before the first reveal
 * @param atRandom how many of its throws were made for players who had not thrown
 */
public record LastRound(int number, Melee thrown, int atRandom) {

    static final LastRound NONE = new LastRound(0, new Melee(Map.of()), 0);

    /** Whether it was played with nobody throwing for themselves. */
    public boolean wasDeserted() {
        return number > 0 && atRandom == thrown.total();
    }
}
