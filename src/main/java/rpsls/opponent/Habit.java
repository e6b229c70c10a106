package rpsls.opponent;

import static rpsls.rules.Seat.GUEST;

import java.util.random.RandomGenerator;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The secret habits of the Creature of Habit. Each names one weapon for the round after any round. */
public enum Habit implements Slugged {
    CYCLES,
    CYCLES_BACKWARDS,
    REPEATS,
    COPIES_YOU,
    BEATS_YOUR_LAST,
    LOSES_TO_YOUR_LAST,
    STAYS_AFTER_A_WIN,
    STAYS_UNLESS_BEATEN,
    COPIES_WHAT_WON;

    /** The weapon that the habit calls for. Cycles follow the buttons, which is the order that a player can see. */
    public Weapon after(Round last, Variant variant) {
        Weapon own = last.guest();
        return switch (this) {
            case CYCLES -> variant.along(own, 1);
            case CYCLES_BACKWARDS -> variant.along(own, -1);
            case REPEATS -> own;
            case COPIES_YOU -> last.host();
            case BEATS_YOUR_LAST -> variant.at(last.host().position() + 1);
            case LOSES_TO_YOUR_LAST -> variant.at(last.host().position() - 1);
            case STAYS_AFTER_A_WIN -> last.outcome(GUEST) == Outcome.WIN ? own : variant.along(own, 1);
            case STAYS_UNLESS_BEATEN -> last.outcome(GUEST) == Outcome.LOSS ? variant.along(own, -1) : own;
            case COPIES_WHAT_WON -> last.winner();
        };
    }

    public static Habit draw(RandomGenerator random) {
        return values()[random.nextInt(values().length)];
    }

    /** A Creature of Habit that has this habit. */
    public Opponent create(Variant variant, RandomGenerator random) {
        return new CreatureOfHabit(this, variant, random);
    }
}
