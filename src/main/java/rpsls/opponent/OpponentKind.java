package rpsls.opponent;

import java.util.random.RandomGenerator;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/** The opponents that a player can pick. */
public enum OpponentKind implements Slugged {
    RANDOM;

    public Opponent create(Variant variant, RandomGenerator random) {
        return new RandomOpponent(variant, random);
    }
}
