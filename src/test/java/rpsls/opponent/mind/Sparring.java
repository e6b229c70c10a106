package rpsls.opponent.mind;

import static rpsls.rules.Seat.GUEST;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import rpsls.opponent.Crowd;
import rpsls.opponent.Opponent;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Scripted players, and live games between them and an opponent. */
final class Sparring {

    /** A player in the host's seat. It is given the rounds so far. */
    interface Script extends Function<List<Round>, Weapon> {}

    enum Player {
        CONSTANT,
        CYCLING,
        COPYING,
        BEAT_THE_LAST,
        NEVER_REPEATING,
        RANDOM;

        /** Where there is a choice (which weapon, which order, which of two winners), each game picks its own. */
        Script script(Variant variant, Random random) {
            List<Weapon> order = new ArrayList<>(variant.weapons());
            Collections.shuffle(order, random);
            return rounds -> switch (rounds.isEmpty() ? CONSTANT : this) {
                case CONSTANT -> order.get(0);
                case CYCLING -> order.get(rounds.size() % order.size());
                case COPYING -> last(rounds).guest();
                case BEAT_THE_LAST -> beating(last(rounds).guest(), order);
                case NEVER_REPEATING -> variant.at(last(rounds).host().position() + random.nextInt(1, variant.size()));
                case RANDOM -> order.get(random.nextInt(order.size()));
            };
        }
    }

    /** Shared, because even an empty crowd is larger than an opponent. */
    private static final Map<Variant, Crowd> NO_CROWD = new ConcurrentHashMap<>();

    private Sparring() {}

    /** An opponent that knows of no earlier players. */
    static Opponent create(OpponentKind kind, Variant variant, RandomGenerator random) {
        return kind.create(variant, random, NO_CROWD.computeIfAbsent(variant, Crowd::new));
    }

    /** Keeps a copy of the opponent in step, asks it what it would throw, and throws what does best against that. */
    static Script cloner(Opponent copy, Variant variant, int questions) {
        return rounds -> {
            if (!rounds.isEmpty()) {
                copy.observe(last(rounds));
            }
            double[] answers = new double[variant.size()];
            IntStream.range(0, questions)
                    .forEach(i -> answers[copy.choose().weapon().position()]++);
            return variant.at(Payoffs.best(Payoffs.against(answers)));
        };
    }

    static List<Round> play(Opponent opponent, Script player, int length) {
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < length) {
            Round round = new Round(player.apply(rounds), opponent.choose().weapon());
            opponent.observe(round);
            rounds.add(round);
        }
        return rounds;
    }

    /** The opponent's wins minus losses, per round. */
    static double edge(List<Round> rounds) {
        return rounds.stream()
                .mapToInt(round -> round.outcome(GUEST).points())
                .average()
                .orElseThrow();
    }

    static Weapon beating(Weapon weapon, List<Weapon> candidates) {
        return candidates.stream()
                .filter(other -> other.against(weapon) == Outcome.WIN)
                .findFirst()
                .orElseThrow();
    }

    static Round last(List<Round> rounds) {
        return rounds.get(rounds.size() - 1);
    }
}
