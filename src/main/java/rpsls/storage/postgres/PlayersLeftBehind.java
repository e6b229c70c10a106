package rpsls.storage.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import rpsls.storage.OnPostgres;
import rpsls.storage.StartupProblem;
import rpsls.storage.sqlite.DataFolder;

/** A platform sets {@code DATABASE_URL} as soon as a database is attached. The game must not then start afresh unasked. */
final class PlayersLeftBehind {
    private PlayersLeftBehind() {}

    /** Stops start-up if the database holds no players while the data folder does. */
    static void refuse(Path folder, PostgresPool postgres) {
        Path file = folder.resolve(DataFolder.FILE);
        try {
            if (Files.exists(file) && !holdsPlayers(postgres.patient()) && holdsPlayers(DataFolder.unpooled(file))) {
                throw new StartupProblem(
                        "%s leads to a database with no players, while %s holds some."
                                .formatted(OnPostgres.VARIABLE, file),
                        "Move them with: java -jar rpsls.jar %s --rpsls.data-dir=%s%nTo start afresh, move that file away."
                                .formatted(MoveToPostgres.COMMAND, folder));
            }
        } catch (IOException | SQLException e) {
            throw new StartupProblem(
                    "There is no telling whether the players of %s have been moved to %s: %s"
                            .formatted(file, postgres.location(), e.getMessage()),
                    "Put that right, or move that file away to start without it.",
                    e);
        }
    }

    private static boolean holdsPlayers(DataSource database) throws SQLException {
        try (Connection connection = database.getConnection();
                ResultSet table = connection.getMetaData().getTables(null, connection.getSchema(), "players", null);
                Statement statement = connection.createStatement()) {
            return table.next()
                    && statement.executeQuery("select 1 from players limit 1").next();
        }
    }
}
