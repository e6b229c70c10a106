package rpsls.opponent;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A computer's move.
 *
 * @param forecast the chance that it gives each of the player's weapons; null if it does not read players
 */
public record Choice(Weapon weapon, @Nullable Forecast forecast) {

    public Choice(Weapon weapon) {
        this(weapon, null);
    }

    static Choice atRandom(Variant variant, RandomGenerator random) {
        return new Choice(variant.at(random.nextInt(variant.size())));
    }
}
