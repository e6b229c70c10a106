package rpsls.storage.sqlite;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.jdbc.support.JdbcUtils;
import org.sqlite.SQLiteConfig;
import rpsls.storage.Database;
import rpsls.storage.StartupProblem;

/** The connection to the embedded database: one file in the data folder. It is refused once that file is gone. */
final class SqlitePool extends Database {

    private static final int BUSY_TIMEOUT_MILLIS = 3000;
    private static final int CACHE_KILOBYTES = 16_000;

    private final Path folder;

    /** Stays open, because SQLite deletes its log with the last connection, and that would count as a loss. */
    private final Connection keeper;

    private final SqliteFile file;

    /** Creates the folder and the file if need be, and proves that they can be written. */
    SqlitePool(Path folder) {
        // A wait for the one connection means that the server is busy, not that the file is out of reach.
        super(Duration.ofSeconds(30));
        this.folder = folder;
        try {
            Files.createDirectories(folder);
            DataSource database = DataFolder.connect(folder.resolve(DataFolder.FILE), settings());
            setDataSource(database);
            keeper = requireWritable(database.getConnection());
            file = new SqliteFile(folder.resolve(DataFolder.FILE));
        } catch (IOException | SQLException e) {
            throw new StartupProblem(
                    "The data folder %s cannot be used: %s".formatted(folder, describe(e)),
                    "Put that right, or name another folder with --rpsls.data-dir=FOLDER.",
                    e);
        }
        // SQLite has one writer at a time. Queueing for one connection is quicker than its sleep-and-retry.
        setMaximumPoolSize(1);
        // A fresh connection would make an empty database in the place of a lost one.
        setMaxLifetime(0);
    }

    @Override
    public Connection getConnection() throws SQLException {
        file.require();
        return super.getConnection();
    }

    @Override
    protected void syncCommit(Connection transaction) {
        // The connection's settings sync every commit.
    }

    @Override
    public String location() {
        return folder.toString();
    }

    SqliteFile file() {
        return file;
    }

    @Override
    public void close() {
        super.close();
        JdbcUtils.closeConnection(keeper);
        file.close();
    }

    private static SQLiteConfig settings() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enableFullSync(true); // On macOS, a plain sync stops at the disk's cache.
        config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        config.enforceForeignKeys(true);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-CACHE_KILOBYTES);
        return config;
    }

    private static Connection requireWritable(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate("begin; create table write_check (id integer); rollback");
        }
        return connection;
    }

    private static String describe(Exception failure) {
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in its place";
        }
        return failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }
}
