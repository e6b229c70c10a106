package rpsls.opponent.mind;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import rpsls.opponent.mind.RecordedGames.Game;
import rpsls.rules.Round;

/** Finds the weights under which recorded throws were likeliest: multinomial logistic regression, by Newton's method. */
final class Regression {

    /** Pulls every weight towards zero (L2), so that a clue must earn its weight from many rounds. */
    private static final double RESTRAINT = 30;

    /**
     * The opening is a small part of a long recording, but most of what a ten-round match consists of. It counts the same
     * in every file, since nobody has yet learnt what kind of opponent they face.
     */
    private static final int OPENING_ROUNDS = 15;

    private static final double OPENING_WEIGHT = 3;

    private static final int MOST_STEPS = 20;
    private static final double SETTLED = 1e-3;
    private static final int SIZE = Clues.NAMES.size();

    /** What the clues said before a round, weapon by weapon, and what was then thrown. */
    record Example(List<float[]> byWeapon, int thrown, double weight) {}

    private Regression() {}

    static List<Example> examples(Game game, double weight) {
        Clues clues = new Clues(game.variant());
        List<Example> examples = new ArrayList<>();
        for (Round round : game.rounds()) {
            Readings readings = clues.read();
            float[][] byWeapon = new float[game.variant().size()][SIZE];
            for (int weapon = 0; weapon < byWeapon.length; weapon++) {
                for (int clue = 0; clue < SIZE; clue++) {
                    byWeapon[weapon][clue] = readings.of(clue, weapon);
                }
            }
            examples.add(new Example(
                    List.of(byWeapon),
                    round.host().position(),
                    examples.size() < OPENING_ROUNDS ? OPENING_WEIGHT : weight));
            clues.add(round);
        }
        return examples;
    }

    static double[] fit(List<Example> examples) {
        RealVector weights = new ArrayRealVector(SIZE);
        for (int i = 0; i < MOST_STEPS; i++) {
            double[] current = weights.toArray();
            double[] slope = weights.mapMultiply(-RESTRAINT).toArray();
            double[][] curvature = MatrixUtils.createRealIdentityMatrix(SIZE)
                    .scalarMultiply(RESTRAINT)
                    .getData();
            examples.forEach(example -> accumulate(example, current, slope, curvature));
            RealVector step = new CholeskyDecomposition(MatrixUtils.createRealMatrix(curvature), 1e-6, 1e-10)
                    .getSolver()
                    .solve(new ArrayRealVector(slope));
            weights = weights.add(step);
            if (step.getLInfNorm() < SETTLED) {
                return weights.toArray();
            }
        }
        throw new RecordedGames.BadInput("The weights did not settle in " + MOST_STEPS + " steps");
    }

    private static void accumulate(Example example, double[] weights, double[] slope, double[][] curvature) {
        float[][] byWeapon = example.byWeapon().toArray(float[][]::new);
        double[] scores = new double[byWeapon.length];
        for (int weapon = 0; weapon < scores.length; weapon++) {
            for (int clue = 0; clue < SIZE; clue++) {
                scores[weapon] += weights[clue] * byWeapon[weapon][clue];
            }
        }
        double[] chances = Payoffs.softmax(scores, 1);
        double[] mean = new double[SIZE];
        for (int weapon = 0; weapon < chances.length; weapon++) {
            for (int clue = 0; clue < SIZE; clue++) {
                mean[clue] += chances[weapon] * byWeapon[weapon][clue];
            }
        }
        double[] deviation = new double[SIZE];
        for (int weapon = 0; weapon < chances.length; weapon++) {
            for (int clue = 0; clue < SIZE; clue++) {
                deviation[clue] = byWeapon[weapon][clue] - mean[clue];
            }
            if (weapon == example.thrown()) {
                addTo(slope, example.weight(), deviation);
            }
            for (int clue = 0; clue < SIZE; clue++) {
                addTo(curvature[clue], example.weight() * chances[weapon] * deviation[clue], deviation);
            }
        }
    }

    private static void addTo(double[] sum, double factor, double[] values) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }
}
