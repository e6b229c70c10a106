package rpsls.opponent.mind;

import java.util.Arrays;
import java.util.stream.Stream;
import rpsls.rules.Weapon;

/** Arithmetic on arrays that have a number for each weapon, by ring position. */
final class Payoffs {

    private static final int[][] POINTS = Stream.of(Weapon.values())
            .map(weapon -> Stream.of(Weapon.values())
                    .mapToInt(other -> weapon.against(other).points())
                    .toArray())
            .toArray(int[][]::new);

    private Payoffs() {}

    static int points(int position, int against) {
        return POINTS[position][against];
    }

    /** What each weapon gains on average against weapons that come with these chances. */
    static double[] against(double[] chances) {
        double[] payoffs = new double[chances.length];
        for (int position = 0; position < chances.length; position++) {
            for (int other = 0; other < chances.length; other++) {
                payoffs[position] += chances[other] * points(position, other);
            }
        }
        return payoffs;
    }

    /** Turns scores into chances that add up to 1. The lower the temperature, the more the top score gets. */
    static double[] softmax(double[] scores, double temperature) {
        double top = scores[best(scores)];
        double[] chances = new double[scores.length];
        Arrays.setAll(chances, i -> Math.exp((scores[i] - top) / temperature));
        return normalise(chances);
    }

    static int best(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            if (values[i] > values[best]) {
                best = i;
            }
        }
        return best;
    }

    static double[] even(int size) {
        double[] chances = new double[size];
        Arrays.fill(chances, 1.0 / size);
        return chances;
    }

    /** Scales numbers, in place, so that they add up to 1. */
    static double[] normalise(double[] shares) {
        double total = 0;
        for (double share : shares) {
            total += share;
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= total;
        }
        return shares;
    }
}
