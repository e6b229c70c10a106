package rpsls.opponent.mind;

import java.util.Arrays;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A second opinion, for players who are unlike people in general: scripts, and those who think a move ahead. Each clue
 * has an expert that takes it at its word, and others that expect one, two or more places further round the ring. When
 * an expert has lately done clearly better than the weighted forecast, the leading experts' vote replaces it.
 */
final class ExpertVote {

    private static final double FADE = 0.97;
    private static final double CLEAR_LEAD = 11;

    private final int size;
    private final double[] scores;
    private double forecastScore;

    ExpertVote(Variant variant) {
        size = variant.size();
        scores = new double[Clues.NAMES.size() * size];
    }

    double[] review(double[][] readings, double[] forecast) {
        if (scores[Payoffs.best(scores)] < forecastScore + CLEAR_LEAD) {
            return forecast;
        }
        double[] say = Payoffs.softmax(scores, 1);
        double[] votes = new double[size];
        for (int clue = 0; clue < readings.length; clue++) {
            int favourite = favourite(readings[clue]);
            for (int turn = 0; favourite >= 0 && turn < size; turn++) {
                votes[(favourite + turn) % size] += say[clue * size + turn];
            }
        }
        return votes;
    }

    void learn(double[][] readings, double[] forecast, Weapon thrown) {
        // For each expected weapon, twice round the ring: what the next one, which beats it, would have gained.
        int[] credits = new int[2 * size];
        Arrays.setAll(credits, expected -> Payoffs.points((expected + 1) % size, thrown.position()));
        forecastScore = FADE * forecastScore + credits[Payoffs.best(forecast)];
        for (int clue = 0; clue < readings.length; clue++) {
            int favourite = favourite(readings[clue]);
            for (int turn = 0; turn < size; turn++) {
                int expert = clue * size + turn;
                scores[expert] = FADE * scores[expert] + (favourite < 0 ? 0 : credits[favourite + turn]);
            }
        }
    }

    /** The weapon that a clue points to most, or -1 when it has nothing to say. */
    private static int favourite(double[] reading) {
        int best = Payoffs.best(reading);
        return reading[best] > 0 ? best : -1;
    }
}
