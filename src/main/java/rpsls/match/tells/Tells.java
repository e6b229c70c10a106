package rpsls.match.tells;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * Finds the habits that a player really has. The evidence for a habit is how much likelier the throws are from someone
 * who has it than from a random player (a mixture likelihood ratio). Random throws ever take that to 1 / r with a
 * chance of at most r, however often one looks (Ville's inequality). About a hundred habits are tried, so a risk of 5%
 * is shared out among them.
 */
public final class Tells {

    private static final int MOST = 3;
    private static final double RISK = 0.05;

    /** How often someone with a habit might follow it, if they otherwise throw at random. */
    private static final double[] STRENGTHS = {0.1, 0.2, 0.4, 0.6, 0.8, 0.99};

    /**
     * Draws are rare among five weapons, and a response that allows two of the five says little each time. Such a habit
     * would seldom be found without a larger share of the risk.
     */
    private static final double FAINT_SHARE = 20;

    /**
     * A habit, and how often it was followed.
     *
     * @param counter the best reply to all that was thrown on its cue; where that depends on a last weapon, after rock
     */
    public record Tell(PlayerHabit habit, int hits, int chances, Weapon counter) {}

    /**
     * What can be worked out about a habit before any round is seen.
     *
     * @param fitting the weapons that fit it in each {@link #situation}
     * @param logBar the evidence that it needs
     */
    private record Candidate(PlayerHabit habit, List<List<Weapon>> fitting, double chance, double logBar) {}

    private record Count(Candidate candidate, int hits, int chances) {
        double logEvidence() {
            double chance = candidate.chance();
            return Likelihoods.logMean(Arrays.stream(STRENGTHS)
                    .map(strength -> hits * Math.log(1 - strength + strength / chance)
                            + (chances - hits) * Math.log(1 - strength))
                    .toArray());
        }

        boolean isBeyondLuck(double logSurcharge) {
            return hits > chances * candidate.chance() && logEvidence() >= candidate.logBar() + logSurcharge;
        }
    }

    private static final Map<Variant, List<Candidate>> CANDIDATES =
            Stream.of(Variant.values()).collect(toUnmodifiableMap(variant -> variant, Tells::candidates));

    private final Variant variant;
    private final double logSurcharge;

    /** How often each weapon was thrown in each {@link #situation}. */
    private final int[][] thrown;

    private Tells(List<Played> rounds, Variant variant) {
        this.variant = variant;
        logSurcharge = Likelihoods.logSurcharge(rounds.size());
        thrown = new int[1 + variant.size() * variant.size()][variant.size()];
        rounds.forEach(round -> thrown[situation(round.before())][round.yours().position()]++);
    }

    /** Up to three tells, the surest first. */
    public static List<Tell> in(List<Played> rounds, Variant variant) {
        return new Tells(rounds, variant).find();
    }

    /** Numbers what can come before a throw: the start of a match, or any round. */
    private int situation(@Nullable Round before) {
        return before == null
                ? 0
                : 1 + before.host().position() * variant.size() + before.guest().position();
    }

    /** The reverse of {@link #situation}. */
    private static @Nullable Round before(int situation, Variant variant) {
        return situation == 0
                ? null
                : new Round(variant.at((situation - 1) / variant.size()), variant.at((situation - 1) % variant.size()));
    }

    private static List<Candidate> candidates(Variant variant) {
        List<PlayerHabit> habits = PlayerHabit.all(variant);
        double allShares =
                habits.stream().mapToDouble(habit -> share(habit, variant)).sum();
        return habits.stream()
                .map(habit -> new Candidate(
                        habit,
                        IntStream.rangeClosed(0, variant.size() * variant.size())
                                .mapToObj(situation -> habit.expects(before(situation, variant), variant))
                                .toList(),
                        habit.chance(variant),
                        Math.log(allShares / share(habit, variant) / RISK)))
                .toList();
    }

    private static double share(PlayerHabit habit, Variant variant) {
        return habit.cue() == PlayerHabit.Cue.AFTER_DRAW && habit.chance(variant) * variant.size() > 1
                ? FAINT_SHARE
                : 1;
    }

    private List<Tell> find() {
        List<Candidate> found = new ArrayList<>();
        List<Candidate> candidates = requireNonNull(CANDIDATES.get(variant));
        while (found.size() < MOST) {
            List<Count> passed = candidates.stream()
                    .map(candidate -> count(candidate, found))
                    .filter(count -> count.isBeyondLuck(logSurcharge))
                    .toList();
            if (passed.isEmpty()) {
                break;
            }
            found.add(Collections.max(passed, Comparator.comparingDouble(Count::logEvidence))
                    .candidate());
            candidates = passed.stream().map(Count::candidate).toList();
        }
        return found.stream().map(this::tell).toList();
    }

    /** Leaves out the rounds that a tell already found accounts for, so that one habit is not told three ways. */
    private Count count(Candidate candidate, List<Candidate> found) {
        int hits = 0;
        int chances = 0;
        for (int situation = 0; situation < thrown.length; situation++) {
            List<Weapon> fitting = candidate.fitting().get(situation);
            if (!fitting.isEmpty() && !isAccountedFor(fitting, situation, found)) {
                for (Weapon weapon : variant.weapons()) {
                    int times = thrown[situation][weapon.position()];
                    chances += times;
                    hits += fitting.contains(weapon) ? times : 0;
                }
            }
        }
        return new Count(candidate, hits, chances);
    }

    private static boolean isAccountedFor(List<Weapon> fitting, int situation, List<Candidate> found) {
        for (Candidate other : found) {
            if (!Collections.disjoint(fitting, other.fitting().get(situation))) {
                return true;
            }
        }
        return false;
    }

    private Tell tell(Candidate candidate) {
        Count count = count(candidate, List.of());
        Weapon counter = Collections.max(variant.weapons(), Comparator.comparingInt(reply -> gain(reply, candidate)));
        return new Tell(candidate.habit(), count.hits(), count.chances(), counter);
    }

    /** The wins less the losses of a reply to all that was thrown on a habit's cue. */
    private int gain(Weapon reply, Candidate candidate) {
        int gain = 0;
        for (int situation = 0; situation < thrown.length; situation++) {
            if (!candidate.fitting().get(situation).isEmpty()) {
                for (Weapon weapon : variant.weapons()) {
                    Weapon answered = candidate.habit().asIfAfterRock(weapon, before(situation, variant), variant);
                    gain += thrown[situation][weapon.position()]
                            * reply.against(answered).points();
                }
            }
        }
        return gain;
    }
}
