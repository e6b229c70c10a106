package rpsls.storage;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import rpsls.Settings;

/** The command that copies a SQLite database into an empty PostgreSQL one. It changes nothing in the former. */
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
        Path file = folder.resolve(SqlitePool.FILE);
        if (!Files.isRegularFile(file)) {
            throw new StartupProblem("There is no " + file + ".", "Name the data folder with --rpsls.data-dir.", null);
        }
        if (!OnPostgres.isChosen(target.getUrl())) {
            throw new StartupProblem(
                    "No database is named.", "Set --spring.datasource.url or " + DatabaseUrl.NAME + ".", null);
        }
        // The copy is of one moment, and can be brought up to this release's schema.
        Path copy = Files.createTempFile(folder, "moving", ".db");
        try (PostgresPool postgres = new PostgresPool(target)) {
            JdbcClient.create(SqlitePool.unpooled(file))
                    .sql("vacuum into ?")
                    .param(copy.toString())
                    .update();
            StorageConfiguration.migrate(
                    Flyway.configure().dataSource(SqlitePool.unpooled(copy)).load());
            StorageConfiguration.migrate(
                    Flyway.configure().dataSource(postgres.patient()).load());
            try (Connection from = SqlitePool.unpooled(copy).getConnection();
                    Connection to = postgres.patient().getConnection()) {
                copyAll(from, to, postgres.location());
            }
            log.info("The data is now in {} as well", postgres.location());
        } finally {
            Files.delete(copy);
        }
    }

    /** In one transaction, so that a failure leaves the target empty. */
    private static void copyAll(Connection from, Connection to, String location) throws SQLException {
        to.setAutoCommit(false);
        JdbcClient source = JdbcClient.create(new SingleConnectionDataSource(from, true));
        JdbcClient target = JdbcClient.create(new SingleConnectionDataSource(to, true));
        target.sql("lock table players").update();
        if (target.sql("select exists (select 1 from players)")
                .query(Boolean.class)
                .single()) {
            throw new StartupProblem(
                    "The database %s already holds players, and nothing has been copied.".formatted(location),
                    "Name an empty database.",
                    null);
        }
        // A migration makes a table after those that it refers to.
        List<String> tables = source.sql(
                        "select name from sqlite_schema where type = 'table' and name not like 'flyway%' and name not like 'sqlite%' order by rowid")
                .query(String.class)
                .list();
        target.sql("truncate " + String.join(", ", tables)).update();
        for (String table : tables) {
            log.info("{}: {} rows", table, copy(table, from, to));
        }
        target.sql("analyze").update();
        to.commit();
    }

    private static long copy(String table, Connection from, Connection to) throws SQLException {
        try (Statement reading = from.createStatement();
                ResultSet row = reading.executeQuery("select * from " + table)) {
            List<String> columns = new ArrayList<>();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                columns.add(row.getMetaData().getColumnName(column));
            }
            long rows = 0;
            try (PreparedStatement insert = to.prepareStatement("insert into %s (%s) values (%s)"
                    .formatted(
                            table,
                            String.join(", ", columns),
                            columns.stream().map(column -> "?").collect(joining(", "))))) {
                while (row.next()) {
                    for (int column = 1; column <= columns.size(); column++) {
                        insert.setObject(
                                column,
                                row.getString(column),
                                Types.OTHER); // PostgreSQL reads it as the column's type.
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
}
