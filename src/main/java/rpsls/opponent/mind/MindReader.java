package rpsls.opponent.mind;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import rpsls.opponent.Choice;
import rpsls.opponent.Forecast;
import rpsls.opponent.Forecast.Basis;
import rpsls.opponent.Opponent;
import rpsls.opponent.mind.Blend.Account;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * Learns the player: it reads its {@link Clues}, blends a forecast from them and the crowd, and mostly throws what
 * beats it.
 */
public final class MindReader implements Opponent {

    /** How many rounds it can look back on, and is restored from. Older ones live on only in its fading counts. */
    public static final int MEMORY = 300;

    /**
     * A reply that is this much worse a round is taken e times less often. Always taking the best could be memorised.
     */
    private static final double TEMPERATURE = 0.015;

    /** After this many rounds the crowd has no say, however large it is. A script may have filled it. */
    private static final double HANDED_OVER = 7;

    /** How often someone who avoids their last weapon throws it, to once for each of the others. */
    private static final double SLIPS = 0.04;

    private final Variant variant;
    private final RandomGenerator random;
    private final CrowdCounts crowd;
    private final Clues clues;
    private final Weights weights;
    private final ExpertVote experts;
    private final Blend blend = new Blend();

    private final Map<Account, double[]> accounts = new EnumMap<>(Account.class);
    private Readings readings;
    private double[] chances;

    public MindReader(Variant variant, RandomGenerator random, CrowdCounts crowd) {
        this(variant, random, crowd, Weights.shipped());
    }

    MindReader(Variant variant, RandomGenerator random, CrowdCounts crowd, Weights weights) {
        this.variant = variant;
        this.random = random;
        this.crowd = crowd;
        this.weights = weights;
        clues = new Clues(variant);
        experts = new ExpertVote(variant);
        readings = clues.read();
        chances = lookAhead();
    }

    @Override
    public Choice choose() {
        return new Choice(pick(replies()), explain());
    }

    @Override
    public void observe(Round round) {
        blend.learn(accounts, chances, round.host());
        experts.learn(readings, round.host());
        weights.learn(readings, requireNonNull(accounts.get(Account.CLUES)), round.host());
        clues.add(round);
        readings = clues.read();
        chances = lookAhead();
    }

    private double[] lookAhead() {
        History history = clues.history();
        double[] personal = weights.forecast(readings);
        double[] withCrowd = crowd.forecast(history);
        double crowdsSay = crowdsSay();
        double cluesSay = 1 - crowd.trust() * crowdsSay;
        Arrays.setAll(
                withCrowd, weapon -> Math.pow(withCrowd[weapon], crowdsSay) * Math.pow(personal[weapon], cluesSay));
        double[] avoiding = new double[variant.size()];
        Arrays.setAll(
                avoiding, weapon -> history.rounds() > 0 && history.theirs(0).position() == weapon ? SLIPS : 1);
        accounts.put(Account.CLUES, personal);
        accounts.put(Account.CROWD, Payoffs.normalise(withCrowd));
        accounts.put(Account.AVOIDS, Payoffs.normalise(avoiding));
        accounts.put(Account.EXPERTS, experts.forecast(readings));
        return blend.of(accounts, variant.size());
    }

    /** From 1, for a new player, to 0. It falls late and steeply, since a few rounds tell little of anyone. */
    private double crowdsSay() {
        return Math.max(0, 1 - Math.pow(clues.history().rounds() / HANDED_OVER, 5));
    }

    /** The forecast with the best reason that is true of it. */
    private Forecast explain() {
        History history = clues.history();
        Evidence evidence = new Evidence(chances, history);
        if (history.rounds() == 0) {
            return evidence.without(crowd.trust() > 0 ? Basis.CROWD : Basis.NOTHING);
        }
        boolean doubtsRepeat = chances[history.theirs(0).position()] < 0.9 / variant.size();
        if (doubtsRepeat && blend.belief(Account.AVOIDS) > 0.5) {
            return evidence.ofAvoidance();
        }
        boolean followsCrowd = crowd.trust() * crowdsSay() > 0.25 && crowd.threwMost(Payoffs.best(chances), history);
        return evidence.strongestCount().orElseGet(() -> evidence.without(followsCrowd ? Basis.CROWD : Basis.SIGNS));
    }

    /** The chance that it throws each weapon. */
    double[] replies() {
        return Payoffs.softmax(Payoffs.against(chances), TEMPERATURE);
    }

    private Weapon pick(double[] replies) {
        double roll = random.nextDouble();
        int position = 0;
        while (position < replies.length - 1 && roll >= replies[position]) {
            roll -= replies[position++];
        }
        return variant.at(position);
    }
}
