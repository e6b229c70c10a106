package rpsls.match.tells;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * Finds the habits that a player really has. About a hundred are tried, so some would look striking by luck. The 5%
 * risk of claiming any for a random player is therefore shared out among them (a weighted Bonferroni correction), and
 * each has to pass an exact binomial test at its share.
 */
public final class Tells {

    public static final int ROUNDS_NEEDED = 30;

    private static final int MOST = 3;
    private static final double RISK = 0.05;

    /**
     * Draws are rare among five weapons, and a response that allows two of the five says little each time. Such a habit
     * would seldom be found without a larger share of the risk.
     */
    private static final double FAINT_SHARE = 40;

    /**
     * One match is too short for that risk. A habit is named for it when luck would show that one so clearly this
     * seldom.
     */
    private static final double CLEAR_IN_A_MATCH = 0.005;

    /**
     * A habit, and how often it was followed.
     *
     * @param counter the best reply to all that was thrown on its cue; where that depends on a last weapon, after rock
     */
    public record Tell(PlayerHabit habit, int hits, int chances, Weapon counter) {}

    private record Count(int hits, int chances) {}

    private static final Map<Variant, List<PlayerHabit>> HABITS =
            Stream.of(Variant.values()).collect(Collectors.toUnmodifiableMap(variant -> variant, PlayerHabit::all));

    private final Variant variant;
    private final List<PlayerHabit> habits;
    private final double allShares;

    /** How often each round occurred, so that the work does not grow with the number of rounds. */
    private final Map<Optional<Round>, Map<Weapon, Long>> followers;

    private Tells(List<Played> rounds, Variant variant) {
        this.variant = variant;
        habits = requireNonNull(HABITS.get(variant));
        allShares = habits.stream().mapToDouble(this::share).sum();
        followers = rounds.stream()
                .collect(groupingBy(
                        round -> Optional.ofNullable(round.before()), groupingBy(Played::yours, counting())));
    }

    /** Up to three tells, the surest first. */
    public static List<Tell> in(List<Played> rounds, Variant variant) {
        return rounds.size() < ROUNDS_NEEDED ? List.of() : new Tells(rounds, variant).find();
    }

    /** The habit that stands out most in a single match, if any does. */
    public static Optional<Tell> clearest(List<Played> rounds, Variant variant) {
        Tells tells = new Tells(rounds, variant);
        return tells.habits.stream()
                .min(Comparator.comparingDouble(habit -> tells.logChanceOfLuck(habit, List.of())))
                .filter(habit -> tells.logChanceOfLuck(habit, List.of()) < Math.log(CLEAR_IN_A_MATCH))
                .map(tells::tell);
    }

    private Tell tell(PlayerHabit habit) {
        Map<Weapon, Long> gains = new EnumMap<>(Weapon.class);
        followers.forEach((before, thrown) -> {
            if (!expects(habit, before).isEmpty()) {
                thrown.forEach((weapon, times) -> variant.weapons()
                        .forEach(reply -> gains.merge(
                                reply,
                                times
                                        * reply.against(habit.asIfAfterRock(weapon, before.orElse(null), variant))
                                                .points(),
                                Long::sum)));
            }
        });
        Count count = count(habit, List.of());
        return new Tell(
                habit,
                count.hits(),
                count.chances(),
                Collections.max(gains.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    private List<Weapon> expects(PlayerHabit habit, Optional<Round> before) {
        return habit.expects(before.orElse(null), variant);
    }

    private List<Tell> find() {
        List<PlayerHabit> found = new ArrayList<>();
        List<PlayerHabit> candidates = habits;
        while (found.size() < MOST) {
            Map<PlayerHabit, Double> luck = new HashMap<>();
            candidates.forEach(habit -> luck.put(habit, logChanceOfLuck(habit, found)));
            candidates = candidates.stream()
                    .filter(habit -> luck.getOrDefault(habit, 0.0) < Math.log(RISK * share(habit) / allShares))
                    .toList();
            if (candidates.isEmpty()) {
                break;
            }
            found.add(Collections.min(candidates, Comparator.comparing(habit -> luck.getOrDefault(habit, 0.0))));
        }
        return found.stream().map(this::tell).toList();
    }

    /** Leaves out the rounds that a tell already found accounts for, so that one habit is not told three ways. */
    private Count count(PlayerHabit habit, List<PlayerHabit> found) {
        int hits = 0;
        int chances = 0;
        for (Map.Entry<Optional<Round>, Map<Weapon, Long>> entry : followers.entrySet()) {
            Round before = entry.getKey().orElse(null);
            List<Weapon> expected = habit.expects(before, variant);
            if (!expected.isEmpty()
                    && found.stream()
                            .allMatch(other -> Collections.disjoint(expected, other.expects(before, variant)))) {
                for (Map.Entry<Weapon, Long> thrown : entry.getValue().entrySet()) {
                    chances += thrown.getValue().intValue();
                    hits += expected.contains(thrown.getKey())
                            ? thrown.getValue().intValue()
                            : 0;
                }
            }
        }
        return new Count(hits, chances);
    }

    private double share(PlayerHabit habit) {
        return habit.cue() == PlayerHabit.Cue.AFTER_DRAW && habit.chance(variant) * variant.size() > 1
                ? FAINT_SHARE
                : 1;
    }

    /** The logarithm of the chance that random throws score at least these hits. Long runs underflow anything else. */
    private double logChanceOfLuck(PlayerHabit habit, List<PlayerHabit> found) {
        Count count = count(habit, found);
        double p = habit.chance(variant);
        int n = count.chances();
        int hits = count.hits();
        if (hits <= n * p) {
            return 0;
        }
        double logExactly = hits * Math.log(p) + (n - hits) * Math.log1p(-p);
        for (int i = 1; i <= hits; i++) {
            logExactly += Math.log((double) (n - hits + i) / i);
        }
        double orMore = 1;
        double term = 1;
        for (int k = hits; k < n; k++) {
            term *= (n - k) * p / ((k + 1) * (1 - p));
            orMore += term;
        }
        return logExactly + Math.log(orMore);
    }
}
