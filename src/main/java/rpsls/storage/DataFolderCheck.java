package rpsls.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.springframework.util.StringUtils;
import rpsls.Platform;
import rpsls.Settings;

/** Stops the game from beginning a new SQLite file where that would lose players. */
final class DataFolderCheck {

    private DataFolderCheck() {}

    static void check(Settings settings, Optional<Platform> platform) {
        Path folder = settings.dataFolder();
        if (folder.resolve(SqlitePool.FILE).toFile().length() > 0) {
            return;
        }
        if (Files.exists(folder.resolve(SqlitePool.MOVED_FILE))) {
            throw new StartupProblem(
                    "The data in %s has been moved to PostgreSQL, and no database is named.".formatted(folder),
                    "Set spring.datasource.url or DATABASE_URL. To go back to the data as it was before the move, rename %s to %s."
                            .formatted(SqlitePool.MOVED_FILE, SqlitePool.FILE));
        }
        if (platform.isPresent() && !StringUtils.hasText(settings.dataDir())) {
            throw new StartupProblem(
                    "On %s, the folder %s is wiped at each deploy, and every player would go with it."
                            .formatted(platform.get().title(), folder),
                    "Attach a PostgreSQL database, and give its URL in DATABASE_URL. "
                            + "Or attach a disk that outlives a deploy, and give its folder in RPSLS_DATADIR.");
        }
    }
}
