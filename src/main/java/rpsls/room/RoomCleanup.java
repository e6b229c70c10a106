package rpsls.room;

import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes rooms a week after their last use. */
@Component
record RoomCleanup(RoomTable table, Clock clock) {
    private static final Duration KEPT = Duration.ofDays(7);

    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        int deleted;
        do {
            deleted = table.deleteSomeUnusedSince(clock.instant().minus(KEPT));
        } while (deleted > 0);
    }
}
