package rpsls.opponent.mind;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.opponent.Crowd;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * Simulated newcomers to the classic game. The shares are of casual games at roshambo.me, as published in the R package
 * stratEst. They serve tests alone: the game's own crowd starts empty.
 */
final class CasualPlayers {

    static final int ROUNDS = 6;

    private static final int[] FIRST = {42, 32, 26};

    /** By the weapon that they threw, then the one that it met. */
    private static final int[][][] NEXT = {
        {{35, 31, 34}, {37, 29, 34}, {26, 41, 33}},
        {{35, 22, 43}, {40, 31, 29}, {39, 34, 26}},
        {{31, 37, 32}, {40, 35, 24}, {33, 36, 32}}
    };

    private CasualPlayers() {}

    static Sparring.Script script(Random random) {
        return rounds -> {
            int[] shares = rounds.isEmpty()
                    ? FIRST
                    : NEXT[Sparring.last(rounds).host().position()][
                            Sparring.last(rounds).guest().position()];
            int roll = random.nextInt(IntStream.of(shares).sum());
            return Variant.CLASSIC.at(roll < shares[0] ? 0 : roll < shares[0] + shares[1] ? 1 : 2);
        };
    }

    /** So many players' games against Random. */
    static List<List<Round>> games(int players, Random random) {
        return Stream.generate(() -> Sparring.play(
                        Sparring.create(OpponentKind.RANDOM, Variant.CLASSIC, random), script(random), ROUNDS))
                .limit(players)
                .toList();
    }

    static Crowd crowd(int players, Random random) {
        Crowd crowd = new Crowd(Variant.CLASSIC);
        games(players, random).forEach(crowd::learn);
        return crowd;
    }
}
