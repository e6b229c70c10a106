package rpsls.opponent.mind;

import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * Three-weapon crowds that a script has filled. A script goes no, one or two steps round the ring, in any mix of
 * tenths, from Rock, from its own last weapon or from the computer's. The mild mixes matter: a crowd that is sure and
 * wrong is soon disbelieved.
 */
final class ScriptedCrowds {

    private static final Variant THREE = Variant.CLASSIC;
    private static final int PLAYERS = 2000;

    private static final List<ToIntFunction<Round>> ORIGINS = List.of(
            last -> 0, last -> last.host().position(), last -> last.guest().position());

    private ScriptedCrowds() {}

    static Stream<CrowdCounts> all(Random random) {
        return ORIGINS.stream()
                .flatMap(origin -> IntStream.rangeClosed(0, 10)
                        .boxed()
                        .flatMap(stays -> IntStream.rangeClosed(0, 10 - stays)
                                .mapToObj(steps -> filledBy(script(origin, stays, steps, random), random))));
    }

    private static Sparring.Script script(ToIntFunction<Round> origin, int stays, int steps, Random random) {
        return rounds -> {
            int roll = random.nextInt(10);
            int distance = roll < stays ? 0 : roll < stays + steps ? 1 : 2;
            return THREE.at((rounds.isEmpty() ? 0 : origin.applyAsInt(Sparring.last(rounds))) + distance);
        };
    }

    private static CrowdCounts filledBy(Sparring.Script script, Random random) {
        CrowdCounts crowd = new CrowdCounts(THREE);
        for (int player = 0; player < PLAYERS; player++) {
            crowd.learn(Sparring.play(Sparring.create(OpponentKind.RANDOM, THREE, random), script, CrowdCounts.ROUNDS));
        }
        return crowd;
    }
}
