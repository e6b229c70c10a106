package rpsls.opponent.habit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Some weapons in their order, round and round, whatever the player throws. */
public record Loop(List<Weapon> weapons) implements Habit {
    static final String WORD = "LOOP";

    @Override
    public Optional<Weapon> after(List<Round> played, Variant variant) {
        return Optional.of(weapons.get(played.size() % weapons.size()));
    }

    @Override
    public String text() {
        return weapons.stream().map(Weapon::name).collect(joining(" ", WORD + " ", ""));
    }
}
