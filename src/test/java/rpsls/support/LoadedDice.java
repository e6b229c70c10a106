package rpsls.support;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The game's source of chance in tests: seeded, and able to be told what its next picks from a list will be. */
public final class LoadedDice implements RandomGenerator {

    private final Random fair = new Random(1);
    private final Queue<Integer> loaded = new ConcurrentLinkedQueue<>();

    void seed(long seed) {
        fair.setSeed(seed);
    }

    /** Replaces whatever was loaded before. */
    public void load(IntStream positions) {
        loaded.clear();
        positions.forEach(loaded::add);
    }

    @Override
    public int nextInt(int bound) {
        return requireNonNullElseGet(loaded.poll(), () -> fair.nextInt(bound));
    }

    @Override
    public long nextLong() {
        return fair.nextLong();
    }
}
