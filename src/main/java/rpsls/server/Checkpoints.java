package rpsls.server;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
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

    private final DataSource file;

    Checkpoints(HikariDataSource pool) {
        file = pool.getDataSource();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void writeOut() {
        try (Connection connection = file.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("pragma wal_checkpoint(passive)");
        } catch (SQLException e) {
            log.debug("The checkpoint is left to SQLite", e);
        }
    }
}
