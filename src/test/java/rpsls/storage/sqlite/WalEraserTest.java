package rpsls.storage.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.BusyHandler;
import org.sqlite.SQLiteConnection;
import rpsls.support.Programs;

class WalEraserTest {

    private static final String NAME = "Zebedee Quux";

    @TempDir
    Path folder;

    private SqlitePool pool;
    private JdbcClient jdbc;
    private WalEraser eraser;

    @BeforeEach
    void storeAName() {
        start();
        eraser.eraseIfDue();
        jdbc.sql("create table names (name text)").update();
        jdbc.sql("insert into names values (?)").param(NAME).update();
    }

    @AfterEach
    void stop() {
        pool.close();
    }

    @Test
    void theRequestLeavesTheWorkToTheBackground() {
        forget();
        assertThat(isOnDisk()).isTrue();

        eraser.eraseIfDue();

        assertThat(isOnDisk()).isFalse();
    }

    @Test
    void nobodyWaitsForABackupAndTheBytesGoWhenItEnds() throws SQLException {
        AtomicInteger waits = new AtomicInteger();
        try (Connection unusedBackup = beginBackup()) {
            forget();
            countWaitsIn(waits);
            eraser.eraseIfDue();

            assertThat(waits).hasValue(0);
            assertThat(jdbc.sql("insert into names values ('Amy')").update()).isOne();
            assertThat(jdbc.sql("pragma busy_timeout").query(Integer.class).single())
                    .as("how long a throw waits for another program's write")
                    .isPositive();
            assertThat(isOnDisk()).isTrue();
        }

        eraser.eraseIfDue();

        assertThat(isOnDisk()).isFalse();
    }

    @Test
    void aRestartDuringTheBackupDoesNotLoseTheRequest() throws SQLException {
        try (Connection backup = beginBackup()) {
            forget();
            stop();
            start();
            eraser.eraseIfDue();
            backup.commit();
            assertThat(isOnDisk()).isTrue();

            eraser.eraseIfDue();

            assertThat(isOnDisk()).isFalse();
        }
    }

    private void start() {
        pool = new SqlitePool(folder);
        jdbc = JdbcClient.create(pool);
        eraser = new WalEraser(pool);
    }

    private void forget() {
        jdbc.sql("delete from names").update();
        eraser.request();
    }

    /** A reader that keeps its snapshot, as {@code vacuum into} does. */
    private Connection beginBackup() throws SQLException {
        Connection backup = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rpsls.db"));
        backup.setAutoCommit(false);
        try (Statement statement = backup.createStatement()) {
            statement.execute("select * from names");
        }
        return backup;
    }

    /** SQLite calls this where it would wait, unless the eraser has told it not to wait at all. */
    private void countWaitsIn(AtomicInteger waits) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            BusyHandler.setHandler(connection.unwrap(SQLiteConnection.class), new BusyHandler() {
                @Override
                protected int callback(int earlierCalls) {
                    waits.incrementAndGet();
                    return 0;
                }
            });
        }
    }

    /** Read by another process, because closing a file would drop this one's locks on it. */
    private boolean isOnDisk() {
        return Programs.run(List.of("cat", folder + "/rpsls.db", folder + "/rpsls.db-wal"))
                .contains(NAME);
    }
}
