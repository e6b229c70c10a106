package rpsls.opponent;

import org.jspecify.annotations.Nullable;
import rpsls.rules.Slugged;
import rpsls.rules.Weapon;

/**
 * What the Mind Reader expects, and the best evidence for it that can be put in a sentence: the player did what the
 * reason describes on {@code hits} of the last {@code chances} occasions that they could have.
 *
 * @param cue the weapon that the reason speaks of, if it speaks of one
 */
public record Expectation(
        Weapon weapon, Reason reason, @Nullable Weapon cue, int hits, int chances) {

    public enum Reason implements Slugged {
        /** No count supports it. */
        HUNCH,
        FAVOURITE,
        AFTER_WIN,
        AFTER_DRAW,
        AFTER_LOSS,
        AFTER_YOUR_WEAPON,
        AFTER_ITS_WEAPON,
        /** After the same two weapons of theirs as now. */
        AFTER_YOUR_PAIR,
        REPEATS,
        BEATS_YOUR_LAST,
        LOSES_TO_YOUR_LAST,
        COPIES,
        BEATS_ITS_LAST,
        LOSES_TO_ITS_LAST
    }
}
