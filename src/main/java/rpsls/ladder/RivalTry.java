package rpsls.ladder;

import rpsls.match.StoredMatch;
import rpsls.opponent.habit.SecretHabit;

/**
 * One go at a rival, secrets included.
 *
 * @param hinted whether the player has asked for its hint
 */
record RivalTry(StoredMatch stored, Rival rival, SecretHabit secret, boolean hinted) {
    /** The mode of its match, and also the opponent that the export names. */
    static final String MODE = "LADDER";

    boolean isOver() {
        return stored.status().isOver();
    }
}
