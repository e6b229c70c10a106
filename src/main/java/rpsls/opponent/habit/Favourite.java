package rpsls.opponent.habit;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** One weapon, whatever has happened. */
public record Favourite(Weapon weapon) implements Habit.Simple {
    public static final List<Favourite> ALL =
            Variant.LIZARD_SPOCK.weapons().stream().map(Favourite::new).toList();

    @Override
    public Optional<Weapon> after(List<Round> played, Variant variant) {
        return Optional.of(weapon);
    }

    @Override
    public String text() {
        return weapon.name();
    }
}
