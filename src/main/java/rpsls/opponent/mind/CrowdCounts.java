package rpsls.opponent.mind;

import java.util.List;
import java.util.stream.IntStream;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * Counts what newcomers threw next in four situations, each narrower than the one before: the round's number; the last
 * round; both of those; the last two rounds. Each is smoothed towards the one before, so thin counts say little.
 */
public final class CrowdCounts {

    public static final int ROUNDS = 10;

    /** The sightings that it takes for each situation to say as much as the one before it. */
    private static final int[] SMOOTHING = {60, 60, 200, 200};

    /** With this many players, the crowd is trusted by half. */
    private static final double HALF_TRUSTED = 25;

    private static final int NUMBERED_ROUNDS = 3;

    private final Variant variant;
    private final int[][][] counts;
    private int players;

    public CrowdCounts(Variant variant) {
        this.variant = variant;
        counts = new int[SMOOTHING.length][kindsOfRound() * kindsOfRound()][variant.size()];
    }

    public void learn(List<Round> rounds) {
        History seen = new History(variant);
        for (Round round : rounds.subList(0, Math.min(ROUNDS, rounds.size()))) {
            int[] situations = situations(seen);
            for (int level = 0; level < situations.length; level++) {
                counts[level][situations[level]][round.host().position()]++;
            }
            seen.add(round.host(), round.guest());
        }
        players += rounds.isEmpty() ? 0 : 1;
    }

    /** From 0, for no crowd, towards 1. */
    double trust() {
        return players / (players + HALF_TRUSTED);
    }

    double[] forecast(History player) {
        double[] chances = Payoffs.even(variant.size());
        int[] situations = situations(player);
        for (int level = 0; level < situations.length; level++) {
            int[] thrown = counts[level][situations[level]];
            double total = IntStream.of(thrown).sum() + SMOOTHING[level];
            for (int weapon = 0; weapon < chances.length; weapon++) {
                chances[weapon] = (thrown[weapon] + SMOOTHING[level] * chances[weapon]) / total;
            }
        }
        return chances;
    }

    private int[] situations(History player) {
        int number = Math.min(player.rounds(), NUMBERED_ROUNDS - 1);
        int last = kindOfRound(player, 0);
        return new int[] {number, last, number * kindsOfRound() + last, kindOfRound(player, 1) * kindsOfRound() + last};
    }

    /** One number for each pair of weapons, and zero for a round before the first. */
    private int kindOfRound(History player, int ago) {
        return ago < player.rounds()
                ? 1
                        + player.theirs(ago).position() * variant.size()
                        + player.ours(ago).position()
                : 0;
    }

    private int kindsOfRound() {
        return 1 + variant.size() * variant.size();
    }
}
