package rpsls.opponent;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rpsls.rules.Slugged;
import rpsls.rules.Weapon;

/**
 * What the Mind Reader thinks the player will throw, and why.
 *
 * @param chances of each weapon in play, by its position on the ring
 * @param expected its favourite, with the count that the basis quotes, if it quotes one
 * @param fitting the weapons that would add to that count
 * @param reach how many rounds back that count looks
 */
public record Forecast(List<Double> chances, Basis basis, Expectation expected, Set<Weapon> fitting, int reach) {

    public enum Basis implements Slugged {
        /** It has nothing to go on, and no favourite. */
        NOTHING,
        /** What earlier newcomers threw. */
        CROWD,
        /** Only in rounds that release 1 stored: signs, mostly from people in general. */
        PEOPLE,
        /** Many clues, of which none can be told by itself. */
        SIGNS,
        /** A count of what this player has done. */
        COUNT,
        /** The player seldom repeats their last weapon, which is the count's cue. */
        AVOIDS,
        /** Only in rounds that release 1 stored: it threw at random, whatever the chances. */
        SAFE
    }

    public double chance(Weapon weapon) {
        return chances.get(weapon.position());
    }

    /** A chance as the player is shown it. */
    public long percent(Weapon weapon) {
        return Math.round(100 * chance(weapon));
    }

    /** Another weapon that is shown with the same chance as the expected one. */
    public Optional<Weapon> tiedWeapon() {
        return Stream.of(Weapon.values())
                .filter(weapon -> weapon != expected.weapon() && weapon.position() < chances.size())
                .filter(weapon -> percent(weapon) == percent(expected.weapon()))
                .findFirst();
    }

    /** Whether the player can see that it expected one weapon more than any other. */
    public boolean showsFavourite() {
        return basis != Basis.NOTHING && tiedWeapon().isEmpty();
    }
}
