package rpsls.storage;

import jakarta.annotation.PostConstruct;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Passes each {@link Change} between the nodes that share a database, by LISTEN and NOTIFY. Notices are lost while a
 * node is cut off, so when it is back, all of its listeners read again.
 */
@Component
@Conditional(OnPostgres.class)
class PostgresNotifier implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(PostgresNotifier.class);
    private static final String CHANNEL = "rpsls_changed";
    private static final int QUIET_SECONDS = 10;

    private final String thisNode = UUID.randomUUID() + " ";
    private final PostgresPool pool;
    private final JdbcClient jdbc;
    private final ChangeListeners listeners;
    private final ScheduledExecutorService listening;

    PostgresNotifier(PostgresPool pool, JdbcClient jdbc, ChangeListeners listeners) {
        this.pool = pool;
        this.jdbc = jdbc;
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
        jdbc.sql("select pg_notify(?, ?)")
                .params(CHANNEL, thisNode + change.topic())
                .query()
                .listOfRows();
    }

    private void listenUntilCutOff() {
        try (Connection connection = pool.unpooledConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            listeners.tellAll();
            while (!listening.isShutdown()) {
                PGNotification[] notices = connection.unwrap(PGConnection.class).getNotifications(QUIET_SECONDS * 1000);
                if (notices.length == 0 && !connection.isValid(QUIET_SECONDS)) {
                    return;
                }
                Stream.of(notices)
                        .map(PGNotification::getParameter)
                        .filter(notice -> !notice.startsWith(thisNode))
                        .forEach(notice -> listeners.tell(() -> notice.substring(thisNode.length())));
            }
        } catch (SQLException e) {
            log.debug("Not listening to other nodes", e);
        }
    }

    @Override
    public void close() {
        listening.shutdownNow();
    }
}
