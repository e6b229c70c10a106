package rpsls.rules;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** A round in which any number throw at once, as how many threw each weapon. Everyone meets everyone else. */
public record Melee(Map<Weapon, Integer> counts) {
    /** What a group plays for. Nets sum to zero, so no goal can remove everyone. */
    public enum Goal implements Slugged {
        /** Those with a negative net drop out. */
        WINNER,
        /** Those with a positive net are let off. */
        LOSER,
        /** Everyone stays in, and their nets add up. */
        POINTS
    }

    public Melee {
        counts = Map.copyOf(counts);
    }

    public static Melee of(Collection<Weapon> thrown) {
        return new Melee(thrown.stream().collect(Collectors.toMap(weapon -> weapon, weapon -> 1, Integer::sum)));
    }

    public int count(Weapon weapon) {
        return counts.getOrDefault(weapon, 0);
    }

    public int total() {
        return counts.values().stream().mapToInt(count -> count).sum();
    }

    /** Against how many of the throws a weapon has this outcome. */
    public int count(Weapon weapon, Outcome outcome) {
        return counts.keySet().stream()
                .filter(other -> weapon.against(other) == outcome)
                .mapToInt(this::count)
                .sum();
    }

    /** How many of the throws a weapon beats, less how many beat it. */
    public int net(Weapon weapon) {
        return count(weapon, Outcome.WIN) - count(weapon, Outcome.LOSS);
    }

    /** Whether those who threw a weapon play the next round. */
    public boolean keeps(Weapon weapon, Goal goal) {
        return goal == Goal.POINTS || (goal == Goal.WINNER ? net(weapon) >= 0 : net(weapon) <= 0);
    }
}
