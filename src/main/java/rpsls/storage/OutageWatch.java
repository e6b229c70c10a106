package rpsls.storage;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps storing that the game is in reach, so that an {@link Outage} has a known length even if nobody was playing. */
@Component
public class OutageWatch {

    private static final Logger log = LoggerFactory.getLogger(OutageWatch.class);

    /** A shorter one, such as a restart, is not worth moving deadlines that are days long. */
    private static final Duration SHORTEST = Duration.ofMinutes(1);

    private final Outages outages;
    private final Sql sql;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    OutageWatch(
            Outages outages, Sql sql, TransactionTemplate transactions, ApplicationEventPublisher events, Clock clock) {
        this.outages = outages;
        this.sql = sql;
        this.transactions = transactions;
        this.events = events;
        this.clock = clock;
    }

    /** Stores that the game is in reach now. An outage that has just ended is published first. */
    public void catchUp() {
        Instant now = clock.instant();
        outages.record();
        String unlessJustBack = "update last_outage set in_reach_at = ? where ended_at - in_reach_at < ?";
        if (sql.update(unlessJustBack, now, SHORTEST) == 0) {
            transactions.executeWithoutResult(transaction -> publishOutage());
        }
    }

    /** The row's lock lets only one of several nodes find the outage. */
    private void publishOutage() {
        String lock = "update last_outage set ended_at = ended_at where ended_at - in_reach_at >= ? returning *";
        sql.one(row -> new Outage(row.time("in_reach_at"), row.time("ended_at")), lock, SHORTEST)
                .ifPresent(outage -> {
                    events.publishEvent(outage);
                    sql.update("update last_outage set in_reach_at = ?", outage.ended());
                });
    }

    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void check() {
        try {
            catchUp();
        } catch (DataAccessException | TransactionException failure) {
            outages.note();
            log.debug("The database is out of reach", failure);
        }
    }
}
