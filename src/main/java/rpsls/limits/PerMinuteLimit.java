package rpsls.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Allows each key so many goes a minute. The counts are kept in this node's memory alone. */
public final class PerMinuteLimit {

    private static final int MOST_KEYS = 50_000;

    private final int most;
    private final LoadingCache<Object, AtomicInteger> thisMinute;

    public PerMinuteLimit(int most, Clock clock) {
        this.most = most;
        thisMinute = Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(Duration.ofMinutes(1))
                .maximumSize(MOST_KEYS)
                .build(key -> new AtomicInteger());
    }

    /** Counts a go, and says whether it is within the limit. */
    public boolean allows(Object key) {
        return thisMinute.get(key).incrementAndGet() <= most;
    }

    /** Whether a key has used its goes up. Asking is not a go. */
    public boolean isSpent(Object key) {
        return thisMinute.get(key).get() >= most;
    }
}
