package rpsls.server;

import com.zaxxer.hikari.HikariDataSource;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Writes SQLite's log out to its file every second, on a connection of its own. Left to SQLite, that would be done in
 * the middle of someone's throw, with every other player waiting for the disk.
 */
@Component
@ConditionalOnExpression("environment.getProperty('spring.datasource.url', '').isBlank()")
class Checkpoints {

    private static final Logger log = LoggerFactory.getLogger(Checkpoints.class);

    /** A log of more pages than this is made to start over. */
    static final int LONG_LOG = 8000;

    private final DataSource pool;
    private final DataSource file;

    Checkpoints(HikariDataSource pool) {
        this.pool = pool;
        file = pool.getDataSource();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void writeOut() {
        try {
            if (checkpoint(file) > LONG_LOG) {
                // The log starts over only once all of it is written out, which never happens while throws keep coming.
                // So catch up on those that came meanwhile, then take the players' connection for the very last few.
                checkpoint(file);
                checkpoint(pool);
            }
        } catch (DataAccessException e) {
            log.debug("The checkpoint is left to SQLite", e);
        }
    }

    /** Returns the length of the log, in pages. */
    private static int checkpoint(DataSource database) {
        return JdbcClient.create(database)
                .sql("pragma wal_checkpoint(passive)")
                .query((row, index) -> row.getInt("log"))
                .single();
    }
}
