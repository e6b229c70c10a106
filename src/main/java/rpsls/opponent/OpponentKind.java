package rpsls.opponent;

import java.util.random.RandomGenerator;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/** The opponents that a player can pick. */
public enum OpponentKind implements Slugged {
    RANDOM,
    HABIT,
    MIND_READER;

    /** How many of a player's latest rounds it takes to restore the Mind Reader. */
    public static final int MEMORY = MindReader.MEMORY;

    public Opponent create(Variant variant, RandomGenerator random) {
        return switch (this) {
            case RANDOM -> new RandomOpponent(variant, random);
            case HABIT -> Habit.draw(random).create(variant, random);
            case MIND_READER -> new MindReader(variant, random, Weights.shipped());
        };
    }
}
