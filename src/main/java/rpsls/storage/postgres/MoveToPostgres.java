package rpsls.storage.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Collections;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import rpsls.Settings;
import rpsls.storage.Migrations;
import rpsls.storage.OnPostgres;
import rpsls.storage.StartupProblem;
import rpsls.storage.sqlite.DataFolder;

/**
 * The command that copies a SQLite database into an empty PostgreSQL one. It then renames the file, so that neither the
 * game nor a backup takes it for the live data.
 */
@EnableConfigurationProperties({Settings.class, DataSourceProperties.class})
public final class MoveToPostgres implements ApplicationRunner {
    public static final String COMMAND = "move-to-postgres";

    private static final Logger log = LoggerFactory.getLogger(MoveToPostgres.class);
    private static final int BATCH = 2000;

    private final Path folder;
    private final DataSourceProperties target;

    MoveToPostgres(Settings settings, DataSourceProperties target) {
        folder = settings.dataFolder();
        this.target = target;
    }

    @Override
    public void run(ApplicationArguments arguments) throws IOException, SQLException {
        Path file = folder.resolve(DataFolder.FILE);
        Path moved = folder.resolve(DataFolder.MOVED_FILE);
        if (Files.exists(moved)) {
            throw new StartupProblem(
                    "The data has been moved before: there is a " + moved + ".",
                    "To move that file again, rename it to %s. To move another, put it out of the way."
                            .formatted(DataFolder.FILE));
        }
        if (!Files.isRegularFile(file)) {
            throw new StartupProblem("There is no " + file + ".", "Name the data folder with --rpsls.data-dir.");
        }
        if (!OnPostgres.isChosen(target.getUrl())) {
            throw new StartupProblem(
                    "No database is named.", "Set --spring.datasource.url or " + OnPostgres.VARIABLE + ".");
        }
        // The copy is of one moment, and can be brought up to this release's schema.
        Path copy = Files.createTempFile(folder, "moving", ".db");
        try (PostgresPool postgres = new PostgresPool(target);
                Connection original = DataFolder.exclusive(file)) {
            new JdbcTemplate(new SingleConnectionDataSource(original, true)).update("vacuum into ?", copy.toString());
            try (Connection from = migrated(DataFolder.unpooled(copy));
                    Connection to = migrated(postgres.patient())) {
                copyAll(from, to, postgres.location());
            }
            log.info("The data is now in {}", postgres.location());
        } finally {
            Files.delete(copy);
        }
        // Closing the last connection has folded the log into the file, but a game that was killed leaves the log's
        // index.
        Files.move(file, moved);
        Files.deleteIfExists(Path.of(file + "-shm"));
        log.info("The SQLite file is now {}. Back up PostgreSQL from now on", moved);
    }

    private static Connection migrated(DataSource database) throws SQLException {
        new Migrations().migrate(Flyway.configure().dataSource(database).load());
        return database.getConnection();
    }

    /** In one transaction, so that a failure leaves the target empty. */
    private static void copyAll(Connection from, Connection to, String location) throws SQLException {
        to.setAutoCommit(false);
        JdbcTemplate source = new JdbcTemplate(new SingleConnectionDataSource(from, true));
        JdbcTemplate target = new JdbcTemplate(new SingleConnectionDataSource(to, true));
        target.execute("lock table players");
        if (!target.queryForList("select 1 from players limit 1").isEmpty()) {
            throw new StartupProblem(
                    "The database %s already holds players, and nothing has been copied.".formatted(location),
                    "Name an empty database.");
        }
        // A migration makes a table after those that it refers to.
        List<String> tables = source.queryForList("""
                select name from sqlite_schema
                where type = 'table' and name not like 'flyway%' and name not like 'sqlite%' order by rowid""", String.class);
        target.execute("truncate " + String.join(", ", tables));
        for (String table : tables) {
            List<String> columns = source.queryForList("select name from pragma_table_info(?)", String.class, table);
            log.info("{}: {} rows", table, copy(table, columns, from, to));
        }
        target.execute("analyze");
        to.commit();
    }

    private static long copy(String table, List<String> columns, Connection from, Connection to) throws SQLException {
        String names = String.join(", ", columns);
        String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
        long rows = 0;
        try (Statement reading = from.createStatement();
                ResultSet row = reading.executeQuery("select %s from %s".formatted(names, table));
                PreparedStatement insert =
                        to.prepareStatement("insert into %s (%s) values (%s)".formatted(table, names, marks))) {
            while (row.next()) {
                for (int column = 1; column <= columns.size(); column++) {
                    // PostgreSQL reads the text as the column's type.
                    insert.setObject(column, row.getString(column), Types.OTHER);
                }
                insert.addBatch();
                if (++rows % BATCH == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
        return rows;
    }
}
