package rpsls.storage.postgres;

import jakarta.annotation.PostConstruct;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;
import rpsls.storage.OnPostgres;
import rpsls.storage.Sql;

/**
 * Passes each {@link Change} between the nodes that share a database, by LISTEN and NOTIFY. Notices are lost while a
 * node is cut off, and all of them behind a pooler in transaction mode, with no error. So a node keeps testing that it
 * hears itself. When it does not, it connects again, and all of its listeners read again.
 */
@Component
@Conditional(OnPostgres.class)
class PostgresNotifier implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(PostgresNotifier.class);
    private static final String CHANNEL = "rpsls_changed";
    private static final Duration BETWEEN_TESTS = Duration.ofSeconds(2);

    private final String thisNode = UUID.randomUUID() + " ";
    private final PostgresPool pool;
    private final Sql sql;
    private final ChangeListeners listeners;
    private final ScheduledExecutorService listening;
    private boolean deaf;

    PostgresNotifier(PostgresPool pool, Sql sql, ChangeListeners listeners) {
        this.pool = pool;
        this.sql = sql;
        this.listeners = listeners;
        CustomizableThreadFactory threads = new CustomizableThreadFactory("postgres-notifier-");
        threads.setDaemon(true);
        listening = Executors.newSingleThreadScheduledExecutor(threads);
    }

    @PostConstruct
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
    void start() {
        listening.scheduleWithFixedDelay(this::listenUntilCutOff, 0, 1, TimeUnit.SECONDS);
    }

    /** PostgreSQL holds the notice back until the transaction commits. */
    @EventListener
    void tellOtherNodes(Change change) {
        send(change.topic());
    }

    private void send(String topic) {
        sql.one(row -> true, "select pg_notify(?, ?)", CHANNEL, thisNode + topic);
    }

    private void listenUntilCutOff() {
        try (Connection connection = pool.unpooledConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            listeners.tellAll();
            while (!listening.isShutdown() && hearsItself(connection.unwrap(PGConnection.class))) {
                deaf = false;
            }
            if (!deaf && !listening.isShutdown()) {
                deaf = true;
                log.warn("This node does not hear the database's notices, so its pages read again every few seconds."
                        + " LISTEN needs a direct connection, or a pooler in session mode.");
            }
        } catch (SQLException | RuntimeException e) { // Any that escaped would end the schedule for good.
            log.debug("Not listening to other nodes", e);
            readAgainIfReachable();
        }
    }

    /** A database that has no further connection to give still answers on the pool's, so play goes on at every node. */
    private void readAgainIfReachable() {
        try {
            sql.exists("select 1");
            listeners.tellAll();
        } catch (DataAccessException e) {
            log.debug("Nothing can be read either", e);
        }
    }

    /** Passes the other nodes' notices on until the next test is due. */
    private boolean hearsItself(PGConnection connection) throws SQLException {
        send("");
        boolean heard = false;
        long end = System.nanoTime() + BETWEEN_TESTS.toNanos();
        for (long left = BETWEEN_TESTS.toMillis();
                left > 0;
                left = TimeUnit.NANOSECONDS.toMillis(end - System.nanoTime())) {
            for (PGNotification notice : connection.getNotifications((int) left)) {
                if (notice.getParameter().startsWith(thisNode)) {
                    heard = true;
                } else {
                    listeners.tell(() -> notice.getParameter().substring(thisNode.length()));
                }
            }
        }
        return heard;
    }

    @Override
    public void close() {
        listening.shutdownNow();
    }
}
