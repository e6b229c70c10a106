package rpsls.opponent.habit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import rpsls.rules.FiveInARow;
import rpsls.rules.Round;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * All that decides an opponent's throws in five in a row. It never lapses, so the same throws always meet the same answers.
 *
 * @param opening its first weapon, which it also throws while its habit has nothing to look back on
 */
public record SecretHabit(Habit habit, Weapon opening) {
    public static final Variant VARIANT = Variant.LIZARD_SPOCK;

    /** A habit with each opening that fits it. */
    public static List<SecretHabit> allWith(Habit habit) {
        return habit.after(List.of(), VARIANT).map(List::of).orElseGet(VARIANT::weapons).stream()
                .map(opening -> new SecretHabit(habit, opening))
                .toList();
    }

    /** Its weapon after all the rounds so far. */
    public Weapon after(List<Round> played) {
        return played.isEmpty() ? opening : habit.after(played, VARIANT).orElse(opening);
    }

    /** A whole try, by a player who picks each weapon from the rounds so far. */
    public List<Round> playedBy(Function<List<Round>, Weapon> player) {
        List<Round> played = new ArrayList<>();
        while (FiveInARow.status(played.size(), FiveInARow.run(played)) == Status.PLAYING) {
            played.add(new Round(player.apply(played), after(played)));
        }
        return played;
    }

    boolean fallsToOneWeapon() {
        return VARIANT.weapons().stream()
                .anyMatch(weapon ->
                        FiveInARow.crackedIn(playedBy(played -> weapon)).isPresent());
    }
}
