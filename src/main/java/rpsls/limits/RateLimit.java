package rpsls.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Allows each key so many goes in a time. They come back evenly, and are counted in this node's memory alone. */
public final class RateLimit {
    private static final int MOST_KEYS = 50_000;

    /** Bucket4j refills no faster than one go a nanosecond. */
    private static final long FASTEST_A_SECOND = 1_000_000_000;

    private final long most;
    private final LoadingCache<Object, Bucket> buckets;

    public static RateLimit perMinute(long most, Clock clock) {
        return new RateLimit(most, most, Duration.ofMinutes(1), clock);
    }

    /** Goes that are not used are saved up, for as long as the burst says. */
    public static RateLimit perSecond(long most, Duration burst, Clock clock) {
        return new RateLimit(most, Math.min(most, FASTEST_A_SECOND) * burst.toSeconds(), burst, clock);
    }

    private RateLimit(long most, long capacity, Duration time, Clock clock) {
        this.most = most;
        TimeMeter meter = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
        buckets = Caffeine.newBuilder()
                .expireAfterAccess(time)
                .maximumSize(MOST_KEYS)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, time))
                        .withCustomTimePrecision(meter)
                        .build());
    }

    /** Counts a go, if it is within the limit. */
    public boolean allows(Object key) {
        return buckets.get(key).tryConsume(1);
    }

    /** Counts a go, or refuses it under the name of its limit. */
    public void count(Object key, String name) {
        if (!allows(key)) {
            throw new LimitReached(name, most);
        }
    }

    /** Refuses a key that has used its goes up. Asking is not a go. */
    public void refuseIfSpent(Object key, String name) {
        if (isSpent(key)) {
            throw new LimitReached(name, most);
        }
    }

    /** Whether a key has used its goes up. Asking is not a go. */
    public boolean isSpent(Object key) {
        return buckets.get(key).getAvailableTokens() == 0;
    }
}
