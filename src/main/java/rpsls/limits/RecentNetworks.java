package rpsls.limits;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Tells whether more than one network is using the server. */
public final class RecentNetworks {
    /** Long enough for a slow thinker to count as being there. */
    private static final Duration RECENT = Duration.ofMinutes(1);

    private final Clock clock;
    private @Nullable Network latest;
    private Instant latestAt = Instant.MIN;
    private Instant sharedUntil = Instant.MIN;

    public RecentNetworks(Clock clock) {
        this.clock = clock;
    }

    /** Notes a request from this network, and tells whether another has sent one lately. */
    public synchronized boolean hasOthersThan(Network from) {
        Instant now = clock.instant();
        if (!from.equals(latest)) {
            sharedUntil = latestAt.plus(RECENT);
            latest = from;
        }
        latestAt = now;
        return now.isBefore(sharedUntil);
    }
}
