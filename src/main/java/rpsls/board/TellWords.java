package rpsls.board;

import static rpsls.ui.Words.say;

import org.jspecify.annotations.Nullable;
import rpsls.match.tells.PlayerHabit;
import rpsls.match.tells.Tells.Tell;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** A player's habit in plain words. */
public final class TellWords {

    private TellWords() {}

    /** What the player tends to do, and when. The cue and the response are each whole, so neither bends to the other. */
    public static String sentence(Tell tell) {
        PlayerHabit habit = tell.habit();
        String response = say(
                (habit.avoids() ? "tell.avoids." : "tell.") + habit.response().slug(), nameOf(habit.weapon()));
        return say("cue." + habit.cue().slug(), response, nameOf(habit.cueWeapon()));
    }

    /** How often they did it, beside chance. For something that they avoid, it is how seldom they did it. */
    public static String count(Tell tell, Variant variant) {
        double chance = tell.habit().chance(variant);
        return tell.habit().avoids()
                ? say("tells.count", tell.chances() - tell.hits(), tell.chances(), 1 - chance)
                : say("tells.count", tell.hits(), tell.chances(), chance);
    }

    private static String nameOf(@Nullable Weapon weapon) {
        return weapon == null ? "" : GameWords.name(weapon);
    }
}
