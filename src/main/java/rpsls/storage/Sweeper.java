package rpsls.storage;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;

/**
 * The one schedule for clearing out. A row that cannot be cleared is named in the log, stops no other, and is tried
 * again next time. Every node runs it, which does no harm.
 */
@Component
public class Sweeper {

    private static final Logger log = LoggerFactory.getLogger(Sweeper.class);

    private final List<Sweep> sweeps;
    private final OutageWatch outages;
    private final Clock clock;

    Sweeper(List<Sweep> sweeps, OutageWatch outages, Clock clock) {
        this.outages = outages;
        this.sweeps = sweeps;
        this.clock = clock;
    }

    @Scheduled(initialDelay = 1, fixedDelay = 5, timeUnit = TimeUnit.MINUTES)
    public void sweep() {
        outages.catchUp(); // Or an outage that has only just ended could make things look due.
        Instant now = clock.instant();
        for (Sweep sweep : sweeps) {
            try {
                sweep.due(now).forEach(key -> clear(sweep, key, now));
            } catch (RuntimeException failure) {
                log.error("{} could not finish clearing out", nameOf(sweep), failure);
            }
        }
    }

    private static void clear(Sweep sweep, String key, Instant now) {
        try {
            sweep.clear(key, now);
        } catch (RuntimeException failure) {
            if (Database.isOutOfReach(failure)) {
                throw failure; // No row is to blame, and each of the rest would wait and fail in turn.
            }
            log.error("{} could not clear away {}", nameOf(sweep), key, failure);
        }
    }

    private static String nameOf(Sweep sweep) {
        return ClassUtils.getUserClass(sweep).getSimpleName();
    }
}
