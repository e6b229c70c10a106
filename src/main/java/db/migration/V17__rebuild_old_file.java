package db.migration;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import rpsls.storage.StartupProblem;

/** Rebuilds a SQLite file from before deletes were overwritten, whose free space can still hold what was deleted. */
public class V17__rebuild_old_file extends BaseJavaMigration {

    /** The {@code application_id} of a file that an earlier release has already rebuilt. */
    private static final int REBUILT = 0x52505353;

    /**
     * Steps out of Flyway's transaction, since a vacuum cannot run in one. Told of that, Flyway would record a failure and
     * refuse to start until someone repairs its history, although a vacuum that fails has changed nothing.
     */
    @Override
    public void migrate(Context context) throws SQLException {
        Connection connection = context.getConnection();
        if (!connection.getMetaData().getDatabaseProductName().equals("SQLite")) {
            return;
        }
        connection.setAutoCommit(true);
        try (Statement statement = connection.createStatement()) {
            if (statement.executeQuery("pragma application_id").getInt(1) != REBUILT) {
                statement.executeUpdate("vacuum");
            }
        } catch (SQLException e) {
            throw new StartupProblem(
                    "The SQLite file could not be rebuilt: " + e.getMessage(),
                    "Make room for twice its size, and start again.",
                    e);
        } finally {
            connection.setAutoCommit(false);
        }
    }
}
