package rpsls.storage.sqlite;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.sqlite.SQLiteConnection;
import rpsls.storage.BytesErased;
import rpsls.storage.OnPostgres;

/**
 * Empties SQLite's write-ahead log after {@link BytesErased}. Deleted rows are overwritten in the file, but the log
 * would keep its earlier copies of them.
 */
@Component
@Conditional(OnPostgres.Not.class)
class WalEraser {

    private static final Logger log = LoggerFactory.getLogger(WalEraser.class);

    private final SqlitePool pool;

    /** From the start, since the server may have been stopped before it got its chance. */
    private final AtomicBoolean due = new AtomicBoolean(true);

    WalEraser(SqlitePool pool) {
        this.pool = pool;
    }

    @EventListener(BytesErased.class)
    void request() {
        due.set(true);
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void eraseIfDue() {
        if (due.getAndSet(false) && !truncate()) {
            due.set(true);
        }
    }

    /** Gives up at once while a reader such as a backup needs the log, because every throw would wait behind it. */
    private boolean truncate() {
        // On any other connection, its lock would fail a player's transaction that has read and goes on to write.
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
            int patience = sqlite.getBusyTimeout();
            sqlite.setBusyTimeout(0);
            try (ResultSet result = statement.executeQuery("pragma wal_checkpoint(truncate)")) {
                return !result.getBoolean("busy");
            } finally {
                sqlite.setBusyTimeout(patience);
            }
        } catch (SQLException e) {
            log.debug("The log could not be emptied yet", e);
            return false;
        }
    }
}
