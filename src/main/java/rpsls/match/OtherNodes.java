package rpsls.match;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.annotation.PostConstruct;
import java.sql.Connection;
import java.sql.DriverManager;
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
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import rpsls.storage.OnPostgres;

/**
 * Passes change notices between the nodes that share a PostgreSQL database, by LISTEN and NOTIFY. A notice that is lost
 * while the database is down costs only time: every duel page also polls.
 */
@Component
@Conditional(OnPostgres.class)
class OtherNodes implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(OtherNodes.class);

    private static final String CHANNEL = "rpsls_match_changed";
    private static final int QUIET_SECONDS = 10;

    private final String thisNode = UUID.randomUUID() + " ";
    private final HikariDataSource pool;
    private final JdbcClient jdbc;
    private final MatchChanges changes;
    private final ScheduledExecutorService listener;

    OtherNodes(HikariDataSource pool, JdbcClient jdbc, MatchChanges changes) {
        this.pool = pool;
        this.jdbc = jdbc;
        this.changes = changes;
        CustomizableThreadFactory threads = new CustomizableThreadFactory("other-nodes-");
        threads.setDaemon(true);
        listener = Executors.newSingleThreadScheduledExecutor(threads);
    }

    @PostConstruct
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
    void start() {
        changes.alsoTell(this::tell);
        listener.scheduleWithFixedDelay(this::listenUntilCutOff, 0, 1, TimeUnit.SECONDS);
    }

    private void tell(String matchId) {
        try {
            jdbc.sql("select pg_notify(?, ?)")
                    .params(CHANNEL, thisNode + matchId)
                    .query()
                    .listOfRows();
        } catch (DataAccessException e) {
            log.debug("Other nodes were not told of a change", e);
        }
    }

    /** On a connection of its own, which the pool would otherwise retire or hand to someone else. */
    private void listenUntilCutOff() {
        try (Connection connection = DriverManager.getConnection(pool.getJdbcUrl(), pool.getDataSourceProperties());
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            while (!listener.isShutdown()) {
                PGNotification[] notices = connection.unwrap(PGConnection.class).getNotifications(QUIET_SECONDS * 1000);
                if (notices.length == 0 && !connection.isValid(QUIET_SECONDS)) {
                    return;
                }
                Stream.of(notices)
                        .map(PGNotification::getParameter)
                        .filter(notice -> !notice.startsWith(thisNode))
                        .forEach(notice -> changes.tellListeners(notice.substring(notice.indexOf(' ') + 1)));
            }
        } catch (SQLException e) {
            log.debug("Not listening to other nodes", e);
        }
    }

    @Override
    public void close() {
        listener.shutdownNow();
    }
}
