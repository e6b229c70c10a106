package rpsls.limits;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;

/** Where a crowd waits, in order and on one thread for all, until there is room at its {@link Turnstile}. */
final class Lobby {
    /** Enough threads at the turnstile that no turn goes unused. */
    static final int ROOM = 8;

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private final Executor usher = new ThreadPoolExecutor(0, 1, 1, SECONDS, waiting, task -> new Thread(task, "lobby"));
    private final Turnstile turnstile;
    private final Duration step;

    Lobby(Turnstile turnstile) {
        this.turnstile = turnstile;
        step = turnstile.turn().dividedBy(4);
    }

    Turnstile turnstile() {
        return turnstile;
    }

    boolean isCrowded() {
        return !waiting.isEmpty() || turnstile.waiting() >= ROOM;
    }

    /** How long the last would wait if each took a turn. */
    Duration backlog() {
        return turnstile.turn().multipliedBy(waiting.size());
    }

    /** Runs this once there is room. Returns false instead if there is no need to wait. */
    boolean hold(Runnable letIn) {
        if (!isCrowded()) {
            return false;
        }
        usher.execute(() -> {
            // The first step lets the one before reach the turnstile, and keeps a flood of refusals to a pace too.
            do {
                LockSupport.parkNanos(step.toNanos());
            } while (turnstile.waiting() >= ROOM);
            letIn.run();
        });
        return true;
    }
}
