package rpsls.match.tells;

import java.util.Arrays;

/** Arithmetic on likelihoods, which are kept as logarithms because those of long runs underflow. */
final class Likelihoods {

    /** Up to this many rounds, evidence needs only to clear its own bar. */
    private static final double SHORT_HISTORY = 300;

    private Likelihoods() {}

    /**
     * The logarithm of how much more evidence is asked of a long history. Its window slides, and each new stretch of
     * rounds gives luck another try.
     */
    static double logSurcharge(int rounds) {
        return 2 * Math.log(Math.max(1, rounds / SHORT_HISTORY));
    }

    /** The logarithm of the mean of some likelihoods, given theirs. */
    static double logMean(double[] logs) {
        double largest = Arrays.stream(logs).max().orElseThrow();
        return largest
                + Math.log(
                        Arrays.stream(logs).map(log -> Math.exp(log - largest)).sum() / logs.length);
    }
}
