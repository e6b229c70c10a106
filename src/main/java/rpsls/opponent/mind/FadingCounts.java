package rpsls.opponent.mind;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import rpsls.rules.Variant;

/** Counts what this player did next whenever some facts were as they are now. Counts fade as newer ones come in. */
final class FadingCounts implements Clue {

    /**
     * Counts are whole numbers of this part of a sighting, which halves their size. They fade before they reach 100.
     */
    private static final double PARTS = 640;

    /** What each weapon's count starts from, so that a single sighting does not look like certainty. */
    private static final double SMOOTHING = PARTS;

    private final int size;
    private final Fact predicted;
    private final double fade;
    private final Fact[] given;

    /** A row for each situation, with a count for each thing that may follow. */
    private final char[] counts;

    /**
     * @param predicted {@code THEIR_LAST} for the weapon itself, or {@code STEP} or {@code ANSWER} for the way to it
     */
    FadingCounts(Variant variant, Fact predicted, double fade, Fact... given) {
        this.size = variant.size();
        this.predicted = predicted;
        this.fade = fade;
        this.given = given;
        counts = new char[(int) Math.pow(size, given.length + 1)];
    }

    @Override
    public String name() {
        return (predicted == Fact.THEIR_LAST ? "weapon" : predicted.slug())
                + Stream.of(given).map(fact -> ".given-" + fact.slug()).collect(joining())
                + ".fading-" + Math.round(fade * 100);
    }

    @Override
    public void learn(History player, History computer) {
        int row = row(player, 1);
        int followed = player.fact(predicted, 0);
        if (row != Fact.UNKNOWN && followed != Fact.UNKNOWN) {
            for (int next = 0; next < size; next++) {
                counts[row + next] = (char) Math.round(fade * counts[row + next] + (next == followed ? PARTS : 0));
            }
        }
    }

    /** How much more often than an even share each weapon has followed, as a logarithm. */
    @Override
    public double[] read(History player, History computer) {
        double[] values = new double[size];
        int row = row(player, 0);
        if (row == Fact.UNKNOWN || player.rounds() == 0) {
            return values;
        }
        double evenShare = 0;
        for (int next = 0; next < size; next++) {
            evenShare += counts[row + next] / (double) size;
        }
        int origin = origin(player);
        for (int next = 0; next < size; next++) {
            values[(origin + next) % size] = Math.log((counts[row + next] + SMOOTHING) / (evenShare + SMOOTHING));
        }
        return values;
    }

    /** Where the counts start for the situation that held this long ago. */
    private int row(History player, int ago) {
        int situation = 0;
        for (Fact fact : given) {
            int value = player.fact(fact, ago);
            if (value == Fact.UNKNOWN) {
                return Fact.UNKNOWN;
            }
            situation = situation * size + value;
        }
        return situation * size;
    }

    /** The position on the ring from which the predicted fact is measured. */
    private int origin(History player) {
        return switch (predicted) {
            case STEP -> player.fact(Fact.THEIR_LAST, 0);
            case ANSWER -> player.fact(Fact.OUR_LAST, 0);
            default -> 0;
        };
    }
}
