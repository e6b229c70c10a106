package rpsls.opponent.mind;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.Choice;
import rpsls.opponent.Expectation;
import rpsls.opponent.Opponent;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Learns the player: it reads its {@link Clues}, weighs them into a forecast, and mostly throws what beats it. */
public final class MindReader implements Opponent {

    /** How many rounds it can look back on, and is restored from. Older ones live on only in its fading counts. */
    public static final int MEMORY = 300;

    /** A reply that is this much worse a round is taken e times less often. Always taking the best could be memorised. */
    private static final double TEMPERATURE = 0.04;

    private final Variant variant;
    private final RandomGenerator random;
    private final Clues clues;
    private final Weights weights;
    private final ExpertVote experts;
    private final LossLimit lossLimit = new LossLimit();

    /** What the clues say about the coming round. Rewritten in place, or every collection would have to move them. */
    private final double[][] readings;

    public MindReader(Variant variant, RandomGenerator random) {
        this(variant, random, Weights.shipped());
    }

    MindReader(Variant variant, RandomGenerator random, Weights weights) {
        this.variant = variant;
        this.random = random;
        this.weights = weights;
        clues = new Clues(variant);
        experts = new ExpertVote(variant);
        readings = clues.read();
    }

    @Override
    public Choice choose() {
        if (random.nextDouble() >= lossLimit.boldness()) {
            return new Choice(variant.at(random.nextInt(variant.size())));
        }
        double[] forecast = experts.review(readings, weights.forecast(readings));
        Weapon reply = draw(replies(forecast));
        return new Choice(reply, expectation(forecast, reply));
    }

    @Override
    public void observe(Round round) {
        double[] forecast = weights.forecast(readings);
        lossLimit.learn(Payoffs.of(replies(experts.review(readings, forecast)), round.host()));
        experts.learn(readings, forecast, round.host());
        weights.learn(readings, forecast, round.host());
        clues.add(round);
        double[][] fresh = clues.read();
        for (int clue = 0; clue < readings.length; clue++) {
            System.arraycopy(fresh[clue], 0, readings[clue], 0, variant.size());
        }
    }

    private static double[] replies(double[] forecast) {
        return Payoffs.softmax(Payoffs.against(forecast), TEMPERATURE);
    }

    private Weapon draw(double[] chances) {
        double roll = random.nextDouble();
        int position = 0;
        while (position < chances.length - 1 && roll >= chances[position]) {
            roll -= chances[position++];
        }
        return variant.at(position);
    }

    /** It claims to have expected a weapon only if that was its favourite and its reply beats it. */
    private @Nullable Expectation expectation(double[] forecast, Weapon reply) {
        Weapon favourite = variant.at(Payoffs.best(forecast));
        if (clues.history().rounds() == 0 || reply.against(favourite) != Outcome.WIN) {
            return null;
        }
        return Evidence.strongestFor(favourite, clues.history());
    }
}
