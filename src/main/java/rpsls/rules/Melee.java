package rpsls.rules;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** A round in which any number throw at once, as how many threw each weapon. Everyone meets everyone else. */
public record Melee(Map<Weapon, Integer> counts) {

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
}
