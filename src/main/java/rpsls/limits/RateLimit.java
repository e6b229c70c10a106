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

    private record Meter(Clock clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }

    private final LimitReached refusal;
    private final LoadingCache<Object, Bucket> buckets;

    public static RateLimit perMinute(String name, long most, Clock clock) {
        return new RateLimit(new LimitReached(name, most), most, Duration.ofMinutes(1), clock);
    }

    /** Goes that are not used are saved up, for as long as the burst says. */
    public static RateLimit perSecond(String name, long most, Duration burst, Clock clock) {
        long capacity = Math.min(most, FASTEST_A_SECOND) * burst.toSeconds();
        return new RateLimit(new LimitReached(name, most), capacity, burst, clock);
    }

    private RateLimit(LimitReached refusal, long capacity, Duration time, Clock clock) {
        this.refusal = refusal;
        buckets = Caffeine.newBuilder()
                .expireAfterAccess(time)
                .maximumSize(MOST_KEYS)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, time))
                        .withCustomTimePrecision(new Meter(clock))
                        .build());
    }

    /** Counts a go, if it is within the limit. */
    public boolean allows(Object key) {
        return buckets.get(key).tryConsume(1);
    }

    /** Counts a go, or refuses it. */
    public void count(Object key) {
        if (!allows(key)) {
            throw refusal;
        }
    }

    /** Refuses a key that has used its goes up. Asking is not a go. */
    public void refuseIfSpent(Object key) {
        if (buckets.get(key).getAvailableTokens() == 0) {
            throw refusal;
        }
    }
}
