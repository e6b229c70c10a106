package rpsls.duel;

import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.storage.Columns;
import rpsls.storage.StorageFailed;

/** When the game was last out of reach. That restarts the wait before a claim, so nobody loses a duel to an outage. */
@Component
class Outages {

    private final JdbcClient jdbc;
    private final Clock clock;

    /** When this node started or last failed to reach the database, until that has been stored. */
    private final AtomicReference<@Nullable Instant> unrecorded;

    Outages(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
        unrecorded = new AtomicReference<>(clock.instant());
    }

    @EventListener(StorageFailed.class)
    void note() {
        unrecorded.set(clock.instant());
    }

    /** Lets every node know of an outage that only this one has seen. */
    void record() {
        Instant ended = unrecorded.get();
        if (ended != null) {
            jdbc.sql("update last_outage set ended_at = :ended where ended_at < :ended")
                    .param("ended", Columns.micros(ended))
                    .update();
            unrecorded.compareAndSet(ended, null);
        }
    }
}
