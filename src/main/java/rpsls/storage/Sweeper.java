package rpsls.storage;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The one schedule for clearing out. Every node runs it, which does no harm. */
@Component
public record Sweeper(List<Sweep> sweeps, Clock clock) {
    @Scheduled(initialDelay = 1, fixedDelay = 5, timeUnit = TimeUnit.MINUTES)
    public void sweep() {
        Instant now = clock.instant();
        for (Sweep sweep : sweeps) {
            int deleted;
            do {
                deleted = sweep.deleteSome(now);
            } while (deleted > 0);
        }
    }
}
