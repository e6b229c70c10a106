package rpsls.storage;

import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * When the game was last out of reach. A wait of seconds or minutes starts again from then, so that nobody counts as late
 * or as gone for the time before. A deadline of days is put off instead, by each {@link Outage}.
 */
@Component
public class Outages {

    /** For a query's list of columns. */
    public static final String ENDED_AT = "(select ended_at from last_outage) as outage_ended_at";

    private final Sql sql;
    private final Clock clock;

    /** When this node started or last failed to reach the database, until that has been stored. */
    private final AtomicReference<@Nullable Instant> unrecorded;

    public Outages(Sql sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
        unrecorded = new AtomicReference<>(clock.instant());
    }

    /** Notes that the database has just failed to do what was asked of it, or that this node has only now begun to listen. */
    @EventListener(WebServerInitializedEvent.class)
    public void note() {
        unrecorded.set(clock.instant());
    }

    /** When the last outage ended, given a row with {@link #ENDED_AT}. It counts one that has yet to be recorded. */
    public Instant endedAt(Row row) {
        Instant stored = row.time("outage_ended_at");
        Instant own = unrecorded.get();
        return own != null && own.isAfter(stored) ? own : stored;
    }

    /** When a wait counts from, given a row with {@link #ENDED_AT}: from its start, or from the end of an outage since. */
    public Instant waitBegan(Row row, Instant start) {
        return Collections.max(List.of(start, endedAt(row)));
    }

    /** Lets every node know of an outage that only this one has seen. */
    public void record() {
        Instant ended = unrecorded.get();
        if (ended != null) {
            sql.update("update last_outage set ended_at = ? where ended_at < ?", ended, ended);
            unrecorded.compareAndSet(ended, null);
        }
    }
}
