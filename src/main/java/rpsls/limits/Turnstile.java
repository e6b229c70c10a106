package rpsls.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets threads through one by one, with a gap after each. Unlike a {@link RateLimit} it saves no turns up, so no burst
 * follows a lull, or a pause of the garbage collector.
 */
final class Turnstile {
    /** Entries get only this far ahead of their answers, so that on a slow server they queue here, not before others. */
    static final Duration LEAD = Duration.ofMillis(20);

    /** An entry that takes longer, such as a download or a slow upload, holds nobody back any more. */
    static final Duration PATIENCE = Duration.ofMillis(100);

    private final ReentrantLock front = new ReentrantLock(true);
    private final Queue<CompletableFuture<Boolean>> latestAnswers = new ArrayDeque<>();
    private final Duration turn;
    private long nextTurn = System.nanoTime();

    Turnstile(int turnsASecond) {
        turn = Duration.ofSeconds(1).dividedBy(turnsASecond);
    }

    Duration turn() {
        return turn;
    }

    int waiting() {
        return front.getQueueLength();
    }

    /** Takes one turn, for work that lasts until the result is closed. */
    AtOnceLimit.Held enter() {
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        front.lock();
        try {
            if (latestAnswers.size() > LEAD.dividedBy(turn)) {
                latestAnswers.remove().join();
            }
            pass(1);
            latestAnswers.add(answered.completeOnTimeout(false, PATIENCE.toMillis(), MILLISECONDS));
        } finally {
            front.unlock();
        }
        return () -> answered.complete(true);
    }

    /** Waits for the next turn, and makes the one behind wait for this many. */
    void pass(int turns) {
        front.lock();
        try {
            while (nextTurn - System.nanoTime() > 0) {
                LockSupport.parkNanos(nextTurn - System.nanoTime());
            }
            nextTurn = System.nanoTime() + turns * turn.toNanos();
        } finally {
            front.unlock();
        }
    }
}
