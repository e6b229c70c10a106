package rpsls.storage;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Writes SQLite's log out to its file every second, on a connection of its own. Left to SQLite, that would be done in
 * the middle of someone's throw, with every other player waiting for the disk.
 */
@Component
@Conditional(OnPostgres.Not.class)
class Checkpoints {
    /** A log of more pages than this is made to start over. */
    static final int LONG_LOG = 8000;

    private static final Logger log = LoggerFactory.getLogger(Checkpoints.class);

    private record Log(int pages, int writtenOut) {
        boolean isBehind() {
            return writtenOut < pages;
        }
    }

    private final SqlitePool pool;
    private final JdbcClient own;
    private final JdbcClient players;

    Checkpoints(SqlitePool pool) {
        this.pool = pool;
        own = JdbcClient.create(pool.spareConnection());
        players = JdbcClient.create(pool);
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    synchronized void writeOut() {
        try {
            if (pool.file().look() && checkpoint(own, "noop").isBehind()) {
                int generation =
                        players.sql("pragma user_version").query(Integer.class).single();
                players.sql("pragma user_version = " + (generation + 1)).update();
                if (checkpoint(own, "passive").pages() > LONG_LOG) {
                    // The log starts over only once all of it is written out, which never happens while throws keep
                    // coming. So catch up on those that came meanwhile, then take the players' connection for the rest.
                    checkpoint(own, "passive");
                    checkpoint(players, "passive");
                }
                pool.file().look();
            }
        } catch (DataAccessException e) {
            log.debug("The checkpoint is left to SQLite", e);
        }
    }

    /** Deleted rows are overwritten in the file, but the log would keep its earlier copies of them. */
    @EventListener(BytesErased.class)
    synchronized void emptyLog() {
        checkpoint(own, "passive");
        checkpoint(players, "truncate");
    }

    private static Log checkpoint(JdbcClient connection, String mode) {
        return connection
                .sql("pragma wal_checkpoint(" + mode + ")")
                .query((row, index) -> new Log(row.getInt("log"), row.getInt("checkpointed")))
                .single();
    }
}
