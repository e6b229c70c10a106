package rpsls.storage;

import java.nio.file.Path;
import java.sql.SQLException;

/** SQLite's file was deleted or replaced under the running server. */
public final class DataFileLost extends SQLException {
    public DataFileLost(Path file) {
        super(file + " was deleted or replaced while the game was running. Put it back, or restart the game.");
    }
}
