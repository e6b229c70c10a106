package rpsls.match.tells;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/**
 * A round from the player's side.
 *
 * @param before the round before it in the same match, with the player as host
 */
public record Played(Weapon yours, Weapon theirs, @Nullable Round before) {

    public Outcome outcome() {
        return yours.against(theirs);
    }

    /** Links up the rounds of one match, which have the player as host. */
    public static List<Played> inOrder(List<Round> rounds) {
        return IntStream.range(0, rounds.size())
                .mapToObj(
                        i -> new Played(rounds.get(i).host(), rounds.get(i).guest(), i == 0 ? null : rounds.get(i - 1)))
                .toList();
    }
}
