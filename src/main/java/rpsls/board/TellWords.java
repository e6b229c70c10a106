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

    /** What the player does, and how often. For something that they avoid, it is how seldom they do it. */
    public static String sentence(Tell tell, Variant variant) {
        PlayerHabit habit = tell.habit();
        return say(
                (habit.avoids() ? "tell.avoids." : "tell.") + habit.response().slug(),
                say("cue." + habit.cue().slug(), nameOf(habit.cueWeapon())),
                (double) times(tell) / tell.chances(),
                habit.avoids() ? 1 - habit.chance(variant) : habit.chance(variant),
                nameOf(habit.weapon()));
    }

    public static String count(Tell tell) {
        return say("tells.count", times(tell), tell.chances());
    }

    private static int times(Tell tell) {
        return tell.habit().avoids() ? tell.chances() - tell.hits() : tell.hits();
    }

    private static String nameOf(@Nullable Weapon weapon) {
        return weapon == null ? "" : GameWords.name(weapon);
    }
}
