package rpsls.opponent.mind;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import rpsls.rules.Weapon;

/** How much each clue counts. They start as fitted to recorded games, then shift towards what fits this player. */
final class Weights {

    static final String FILE = "mind-reader-weights.properties";

    private static final double LEARNING_RATE = 0.004;

    /** Mirror clues are noisy, so it takes a long match to show that a player is reading the computer. */
    private static final double MIRROR_LEARNING_RATE = 0.001;

    private final double[] values;

    /** @param values in the order of {@link Clues.NAMES} */
    Weights(double[] values) {
        this.values = values.clone();
    }

    /** A fresh copy of the weights that ship with the game. */
    static Weights shipped() {
        return new Weights(Shipped.VALUES);
    }

    /** The chance of each weapon: add up what the clues say for it, each by its weight, and compare the totals. */
    double[] forecast(Readings readings) {
        double[] scores = new double[readings.weapons()];
        for (int clue = 0; clue < values.length; clue++) {
            for (int weapon = 0; weapon < scores.length; weapon++) {
                scores[weapon] += values[clue] * readings.of(clue, weapon);
            }
        }
        return Payoffs.softmax(scores, 1);
    }

    /** A clue gains weight when it pointed to the thrown weapon more than to those that were forecast. */
    void learn(Readings readings, double[] forecast, Weapon thrown) {
        for (int clue = 0; clue < values.length; clue++) {
            double surprise = readings.of(clue, thrown.position());
            for (int weapon = 0; weapon < forecast.length; weapon++) {
                surprise -= forecast[weapon] * readings.of(clue, weapon);
            }
            boolean mirror = Clues.NAMES.get(clue).startsWith(Mirror.PREFIX);
            values[clue] += (mirror ? MIRROR_LEARNING_RATE : LEARNING_RATE) * surprise;
        }
    }

    /** Read on first use, so that the file can be fitted afresh when the clues have changed. */
    private static final class Shipped {

        static final double[] VALUES = read();

        private static double[] read() {
            Properties byName = new Properties();
            try (InputStream file = Weights.class.getResourceAsStream(FILE)) {
                byName.load(requireNonNull(file, FILE));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return Clues.NAMES.stream()
                    .map(name -> requireNonNull(byName.getProperty(name), () -> FILE + " lacks " + name))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        }
    }
}
