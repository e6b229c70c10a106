package rpsls.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.AtOnceLimit.Held;

/** A network's share of the server's time, in turns: one for a request, and more for work that costs more. */
@Component
public class Pace {
    private static final String LIMIT = "requests-per-address";

    /** Alone, a network delays nobody. Another counts as being there for this long, which allows for slow thinkers. */
    private static final Duration COMPANY = Duration.ofMinutes(1);

    /** At the default pace, that is room for the six connections of every browser in a school of 300. */
    private static final Duration LONGEST_BACKLOG = Duration.ofSeconds(5);

    private final LoadingCache<Network, Lobby> lobbies;
    private final RightOfWay rightOfWay = new RightOfWay();
    private final int aSecond;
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
        this.aSecond = aSecond;
        queue = new AtOnceLimit(LIMIT, aSecond);
        lobbies = Caffeine.newBuilder()
                .expireAfterAccess(Duration.ofMinutes(1))
                .build(network -> new Lobby(new Turnstile(aSecond)));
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

    /** If a crowd from this network is waiting, returns true and runs this when a turn is near. It never blocks. */
    public boolean defer(Network from, Runnable start) {
        Lobby lobby = lobbies.getIfPresent(from);
        return lobby != null && lobby.hold(start);
    }

    /**
     * Waits for a new request's turn, or throws {@link LimitReached} at once if too many are waiting. A crowded network
     * also gives way to the others. Close the result when the request has been answered.
     */
    public Held admit(Network from) {
        Lobby lobby = lobbies.get(from);
        if (lobby.backlog().compareTo(LONGEST_BACKLOG) > 0) {
            throw new LimitReached(LIMIT, aSecond);
        }
        boolean crowded = lobby.isCrowded();
        Held turn = enter(from, lobby.turnstile());
        if (crowded) {
            rightOfWay.give();
            return turn;
        }
        Held way = rightOfWay.take();
        return () -> {
            way.close();
            turn.close();
        };
    }

    private Held enter(Network from, Turnstile turnstile) {
        try (Held unused = queue.take(from)) {
            return turnstile.enter();
        }
    }

    /** For the further work of a request that has been admitted. It is never refused. */
    public void awaitTurns(Network from, int turns) {
        if (isShared(from)) {
            Semaphore near = new Semaphore(0);
            if (defer(from, near::release)) {
                near.acquireUninterruptibly();
            }
            lobbies.get(from).turnstile().pass(turns);
        }
    }
}
