package rpsls.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.AtOnceLimit.Held;

/** A network's share of the server's time, in turns: one for a request, and more for work that costs more. */
@Component
public class Pace {
    /** Alone, a network delays nobody. Another counts as being there for this long, which allows for slow thinkers. */
    private static final Duration COMPANY = Duration.ofMinutes(1);

    private final LoadingCache<Network, Turnstile> turnstiles;
    private final AtOnceLimit queue;
    private final Clock clock;
    private @Nullable Network latest;
    private Instant latestAt = Instant.MIN;
    private Instant sharedUntil = Instant.MIN;

    @Autowired
    Pace(Settings settings, Clock clock) {
        this(settings.limits().requestsPerAddress(), clock);
    }

    public Pace(int aSecond, Clock clock) {
        queue = new AtOnceLimit("requests-per-address", aSecond);
        turnstiles =
                Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(1)).build(network -> new Turnstile(aSecond));
        this.clock = clock;
    }

    /** Notes that this network is using the server, and tells whether another is too. */
    public synchronized boolean isShared(Network from) {
        Instant now = clock.instant();
        if (!from.equals(latest)) {
            sharedUntil = latestAt.plus(COMPANY);
            latest = from;
        }
        latestAt = now;
        return now.isBefore(sharedUntil);
    }

    /**
     * Waits for a new request's turn, or throws {@link LimitReached} at once if a second's worth are waiting. Close the
     * result when the request has been answered.
     */
    public Held admit(Network from) {
        try (Held unused = queue.take(from)) {
            return turnstiles.get(from).enter();
        }
    }

    /** For the further work of a request that has been admitted. It is never refused. */
    public void awaitTurns(Network from, int turns) {
        if (isShared(from)) {
            turnstiles.get(from).pass(turns);
        }
    }
}
