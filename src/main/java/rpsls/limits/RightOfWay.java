package rpsls.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import rpsls.limits.AtOnceLimit.Held;

/** Lets some work finish before other work starts, so that the two do not compete for processors or the database. */
final class RightOfWay {
    /** Ample for a throw. Slower work loses the right, and so holds nobody up for longer. */
    static final Duration LASTS = Duration.ofMillis(20);

    private final Map<Object, CompletableFuture<Boolean>> underWay = new ConcurrentHashMap<>();

    /** For work that lasts until the result is closed. */
    Held take() {
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        Object work = new Object();
        underWay.put(work, over.completeOnTimeout(false, LASTS.toMillis(), MILLISECONDS));
        return () -> {
            underWay.remove(work);
            over.complete(true);
        };
    }

    /** Waits for those who have it now, but not for any who take it meanwhile. */
    void give() {
        CompletableFuture.allOf(underWay.values().toArray(CompletableFuture[]::new))
                .join();
    }
}
