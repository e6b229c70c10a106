package rpsls.opponent.mind;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import rpsls.opponent.Choice;
import rpsls.opponent.Opponent;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** A baseline: counts what followed the player's last few weapons, and plays the best reply. Order 0 counts frequency. */
final class Markov implements Opponent {

    private final int order;
    private final Variant variant;
    private final RandomGenerator random;
    private final Map<List<Weapon>, double[]> counts = new HashMap<>();
    private final Deque<Weapon> latest = new ArrayDeque<>();

    Markov(int order, Variant variant, RandomGenerator random) {
        this.order = order;
        this.variant = variant;
        this.random = random;
    }

    @Override
    public Choice choose() {
        double[] payoffs = Payoffs.against(followers());
        Arrays.setAll(payoffs, position -> payoffs[position] + random.nextDouble()); // Breaks ties, and only ties.
        return new Choice(variant.at(Payoffs.best(payoffs)));
    }

    @Override
    public void observe(Round round) {
        followers()[round.host().position()]++;
        latest.addLast(round.host());
        if (latest.size() > order) {
            latest.removeFirst();
        }
    }

    private double[] followers() {
        return counts.computeIfAbsent(List.copyOf(latest), unseen -> new double[variant.size()]);
    }
}
