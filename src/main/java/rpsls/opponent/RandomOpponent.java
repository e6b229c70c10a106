package rpsls.opponent;

import java.util.random.RandomGenerator;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Picks evenly from the weapons in play. Nothing beats it in the long run, and it beats nothing. */
record RandomOpponent(Variant variant, RandomGenerator random) implements Opponent {

    @Override
    public Choice choose() {
        return Choice.atRandom(variant, random);
    }

    @Override
    public void observe(Round round) {
        // Chance has no memory.
    }
}
