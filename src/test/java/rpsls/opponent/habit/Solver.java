package rpsls.opponent.habit;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/** A player who knows every kind of habit, but sees only the rounds. It throws what most likely wins. */
public final class Solver {
    private record Suspect(SecretHabit secret, double chance) {}

    private static final List<Suspect> ALL = Stream.of(HabitKind.values())
            .flatMap(kind -> kind.habits().stream()
                    .map(SecretHabit::allWith)
                    .flatMap(openings -> openings.stream()
                            .map(secret ->
                                    new Suspect(secret, 1.0 / kind.habits().size() / openings.size()))))
            .toList();

    private Solver() {}

    /** Its throw after all the rounds so far. */
    public static Weapon next(List<Round> played) {
        Map<Weapon, Double> expected = new EnumMap<>(Weapon.class);
        ALL.stream()
                .filter(suspect -> fits(suspect.secret(), played))
                .forEach(suspect -> expected.merge(suspect.secret().after(played), suspect.chance(), Double::sum));
        return Collections.max(
                SecretHabit.VARIANT.weapons(),
                Comparator.comparingDouble(weapon -> expected.entrySet().stream()
                        .filter(its -> weapon.against(its.getKey()) == Outcome.WIN)
                        .mapToDouble(Map.Entry::getValue)
                        .sum()));
    }

    private static boolean fits(SecretHabit secret, List<Round> played) {
        for (int i = 0; i < played.size(); i++) {
            if (secret.after(played.subList(0, i)) != played.get(i).guest()) {
                return false;
            }
        }
        return true;
    }
}
