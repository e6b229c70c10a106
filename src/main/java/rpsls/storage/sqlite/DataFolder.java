package rpsls.storage.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.util.StringUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import rpsls.Platform;
import rpsls.Settings;
import rpsls.storage.StartupProblem;
import rpsls.storage.TempFolder;

/** The files in the data folder, and the ways to open one. */
public final class DataFolder {

    public static final String FILE = "rpsls.db";

    /** What the file is renamed to once its data is in PostgreSQL. */
    public static final String MOVED_FILE = FILE + ".moved";

    private DataFolder() {}

    /** Stops the game from beginning a new SQLite file where that would lose players. */
    static void check(Settings settings, Optional<Platform> platform) {
        Path folder = settings.dataFolder();
        if (folder.resolve(FILE).toFile().length() > 0) {
            return;
        }
        if (Files.exists(folder.resolve(MOVED_FILE))) {
            throw new StartupProblem(
                    "The data in %s has been moved to PostgreSQL, and no database is named.".formatted(folder),
                    "Set spring.datasource.url or DATABASE_URL. To go back to the data as it was before the move, rename %s to %s."
                            .formatted(MOVED_FILE, FILE));
        }
        if (platform.isPresent() && !StringUtils.hasText(settings.dataDir())) {
            throw new StartupProblem(
                    "On %s, the folder %s is wiped at each deploy, and every player would go with it."
                            .formatted(platform.get().title(), folder),
                    "Attach a PostgreSQL database, and give its URL in DATABASE_URL. "
                            + "Or attach a disk that outlives a deploy, and give its folder in RPSLS_DATADIR.");
        }
    }

    /** A file in the data folder, for a look or a copy. Its journal mode stays as it is. */
    public static DataSource unpooled(Path file) throws IOException {
        return connect(file, new SQLiteConfig());
    }

    /** A connection that keeps all others out until it is closed. It is refused while a game has the file open. */
    public static Connection exclusive(Path file) throws IOException, SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
        Connection connection = connect(file, config).getConnection();
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate("begin exclusive; commit");
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw new StartupProblem(
                    "%s cannot be locked: %s".formatted(file, e.getMessage()),
                    "Stop the game first, and run this as a user who may write to the file.",
                    e);
        }
    }

    static DataSource connect(Path file, SQLiteConfig config) throws IOException {
        // The driver unpacks its library into the temp folder, and SQLite sorts and vacuums there.
        if (!TempFolder.runsPrograms()) {
            System.getProperties().putIfAbsent("org.sqlite.tmpdir", String.valueOf(file.getParent()));
        }
        if (!TempFolder.isWritable()) {
            config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        }
        SQLiteDataSource database = new SQLiteDataSource(config);
        database.setUrl("jdbc:sqlite:" + file.toUri());
        return database;
    }
}
