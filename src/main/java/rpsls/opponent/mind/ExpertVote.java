package rpsls.opponent.mind;

import java.util.Arrays;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A second opinion, for players who are unlike people in general: scripts, and those who think a move ahead. Each clue
 * has an expert that takes it at its word, and others that expect one, two or more steps further round the ring. Those
 * that have lately done best have by far the most say.
 */
final class ExpertVote {

    private static final float FADE = 0.97f;

    /**
     * Every weapon gets this much on top of its share of the vote. The {@link Blend} punishes a confident miss, so a
     * vote that claimed certainty would be believed only against scripts, and never against a player who learns.
     */
    private static final double FLOOR = 0.2;

    private final int size;
    private final float[] scores;

    ExpertVote(Variant variant) {
        size = variant.size();
        scores = new float[(Clues.NAMES.size() - Clues.OPENINGS) * size];
    }

    double[] forecast(Readings readings) {
        double[] form = new double[scores.length];
        Arrays.setAll(form, expert -> scores[expert]);
        double[] say = Payoffs.softmax(form, 1);
        double[] votes = new double[size];
        Arrays.fill(votes, FLOOR);
        for (int clue = 0; clue < scores.length / size; clue++) {
            int favourite = readings.favourite(Clues.OPENINGS + clue);
            for (int turn = 0; favourite >= 0 && turn < size; turn++) {
                votes[(favourite + turn) % size] += say[clue * size + turn];
            }
        }
        return Payoffs.normalise(votes);
    }

    void learn(Readings readings, Weapon thrown) {
        // For each expected weapon, twice round the ring: what the next one, which beats it, would have gained.
        int[] credits = new int[2 * size];
        Arrays.setAll(credits, expected -> Payoffs.points((expected + 1) % size, thrown.position()));
        for (int clue = 0; clue < scores.length / size; clue++) {
            int favourite = readings.favourite(Clues.OPENINGS + clue);
            for (int turn = 0; turn < size; turn++) {
                int expert = clue * size + turn;
                scores[expert] = FADE * scores[expert] + (favourite < 0 ? 0 : credits[favourite + turn]);
            }
        }
    }
}
