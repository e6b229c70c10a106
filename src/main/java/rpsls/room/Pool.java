package rpsls.room;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.rules.Melee;
import rpsls.rules.Weapon;

/**
 * What a group threw in a game, without the throws that were made at random.
 *
 * @param rounds each round's throws, from the first
 * @param afterWin how often people then threw the same weapon again, out of the times that they could have
 */
public record Pool(Melee all, List<Melee> rounds, Share afterWin, Share afterLoss) {
    public record Share(int count, int of) {}

    /** A win is a round with a positive net, and a loss one with a negative. */
    static Pool of(List<RevealedThrow> game) {
        List<RevealedThrow> own =
                game.stream().filter(thrown -> !thrown.atRandom()).toList();
        int rounds = game.stream().mapToInt(RevealedThrow::round).max().orElse(0);
        return new Pool(
                count(own.stream()),
                IntStream.rangeClosed(1, rounds)
                        .mapToObj(round -> count(own.stream().filter(thrown -> thrown.round() == round)))
                        .toList(),
                stays(own, 1),
                stays(own, -1));
    }

    private static Melee count(Stream<RevealedThrow> some) {
        return Melee.of(some.map(RevealedThrow::weapon).toList());
    }

    private static Share stays(List<RevealedThrow> own, int signOfNet) {
        Map<List<Integer>, Weapon> thrownIn = own.stream()
                .collect(Collectors.toMap(thrown -> List.of(thrown.number(), thrown.round()), RevealedThrow::weapon));
        List<Boolean> stayed = own.stream()
                .filter(thrown -> Integer.signum(thrown.net()) == signOfNet)
                .flatMap(thrown -> Stream.ofNullable(thrownIn.get(List.of(thrown.number(), thrown.round() + 1)))
                        .map(next -> next == thrown.weapon()))
                .toList();
        return new Share(Collections.frequency(stayed, true), stayed.size());
    }
}
