package rpsls.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets each key's goes through one by one, with a gap after each. Unlike a {@link RateLimit} it saves none up, so no
 * burst follows a lull, or a pause of the garbage collector. A burst queues, up to a second's worth.
 */
public final class Pace {
    private final LoadingCache<Object, Turnstile> turnstiles =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofSeconds(10)).build(key -> new Turnstile());
    private final AtOnceLimit queue;
    private final Duration gap;

    public Pace(String name, int aSecond) {
        queue = new AtOnceLimit(name, aSecond);
        gap = Duration.ofSeconds(1).dividedBy(aSecond);
    }

    /** Waits for the key's turn, or throws {@link LimitReached} at once if its queue is full. */
    public void awaitTurn(Object key) {
        try (AtOnceLimit.Held unused = queue.take(key)) {
            turnstiles.get(key).pass(gap);
        }
    }

    private static final class Turnstile {
        private final ReentrantLock front = new ReentrantLock(true);
        private long nextTurn = System.nanoTime();

        void pass(Duration gap) {
            front.lock();
            try {
                while (nextTurn - System.nanoTime() > 0) {
                    LockSupport.parkNanos(nextTurn - System.nanoTime());
                }
                nextTurn = System.nanoTime() + gap.toNanos();
            } finally {
                front.unlock();
            }
        }
    }
}
