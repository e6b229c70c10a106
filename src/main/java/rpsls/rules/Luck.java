package rpsls.rules;

import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** How well throwing at random does, worked out exactly. */
public final class Luck {

    private Luck() {}

    /** The chance that a match of pure luck ends with at least this margin. Only a format that the score ends has one. */
    public static OptionalDouble ofAtLeast(int margin, Format format, Variant variant) {
        if (format == Format.ENDLESS || format == Format.FIVE_IN_A_ROW) {
            return OptionalDouble.empty();
        }
        // Draws only delay a race to so many wins, so there they can be left out.
        double draw = format.length().isPresent() ? 1.0 / variant.size() : 0;
        return OptionalDouble.of(from(Score.START, margin, format, draw, new HashMap<>()));
    }

    private static double from(Score score, int margin, Format format, double draw, Map<Score, Double> known) {
        if (format.isOver(score)) {
            return score.margin(HOST) >= margin ? 1 : 0;
        }
        Double chance = known.get(score);
        if (chance == null) {
            ToDoubleFunction<Round> after = round -> from(score.after(round), margin, format, draw, known);
            double decided = after.applyAsDouble(new Round(PAPER, ROCK)) + after.applyAsDouble(new Round(ROCK, PAPER));
            chance = (1 - draw) / 2 * decided + (draw == 0 ? 0 : draw * after.applyAsDouble(new Round(ROCK, ROCK)));
            known.put(score, chance);
        }
        return chance;
    }
}
