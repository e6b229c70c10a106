package rpsls.server;

import com.zaxxer.hikari.HikariConfig;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The embedded database: one file in the data folder. */
final class Sqlite {

    private static final String FILE = "rpsls.db";
    private static final int BUSY_TIMEOUT_MILLIS = 3000;

    private static final int CACHE_KILOBYTES = 16_000;

    /** SQLite's own checkpoint is only a safety net, for when {@link Checkpoints} falls behind. */
    private static final int LOG_PAGES = 4 * Checkpoints.LONG_LOG;

    private Sqlite() {}

    /** Creates the folder and the file if need be, and proves that they can be written. */
    static HikariConfig in(Path dataDir) {
        Path folder = dataDir.toAbsolutePath().normalize();
        SQLiteDataSource file = new SQLiteDataSource(settings());
        file.setUrl("jdbc:sqlite:" + folder.resolve(FILE).toUri());
        try {
            Files.createDirectories(folder);
            tryWriting(file);
        } catch (IOException | SQLException e) {
            throw new StartupProblem(
                    "The data folder %s cannot be used: %s".formatted(folder, describe(e)),
                    "Put that right, or name another folder with --rpsls.data-dir=FOLDER.",
                    e);
        }
        HikariConfig pool = new HikariConfig();
        pool.setDataSource(new StatementCache(file));
        // SQLite has one writer at a time. Queueing for one connection is quicker than its sleep-and-retry.
        pool.setMaximumPoolSize(1);
        pool.setConnectionInitSql("pragma wal_autocheckpoint = " + LOG_PAGES);
        return pool;
    }

    private static SQLiteConfig settings() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-CACHE_KILOBYTES);
        return config;
    }

    private static void tryWriting(DataSource file) throws SQLException {
        try (Connection connection = file.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("create table write_check (id integer)");
            connection.rollback();
        }
    }

    private static String describe(Exception failure) {
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in its place";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(failure.getMessage());
    }
}
