package rpsls.benchmark;

import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Measures several sides in turns, so that a machine whose speed drifts treats them all alike. */
final class Median {

    private Median() {}

    /** The median reading of each side. */
    static double[] inTurns(int turns, DoubleSupplier... sides) {
        double[][] readings = new double[sides.length][turns];
        for (int turn = 0; turn < turns; turn++) {
            for (int side = 0; side < sides.length; side++) {
                readings[side][turn] = sides[side].getAsDouble();
            }
        }
        return Stream.of(readings).mapToDouble(Median::of).toArray();
    }

    static double of(double[] readings) {
        return DoubleStream.of(readings).sorted().toArray()[readings.length / 2];
    }

    static double secondsOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
