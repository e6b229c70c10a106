package rpsls.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import rpsls.support.ReleasedData;

class RebuildOldFileTest {

    private static final String NAME = "Zebedee Quux";

    private final Path file = ReleasedData.dataFolder().resolve("rpsls.db");
    private final SingleConnectionDataSource database = new SingleConnectionDataSource("jdbc:sqlite:" + file, true);
    private final JdbcTemplate jdbc = new JdbcTemplate(database);

    @BeforeEach
    void deleteANameAsVersionOneDid() {
        jdbc.execute("pragma journal_mode = delete");
        jdbc.execute("create table names (name text)");
        jdbc.update("insert into names values ('Amy'), (?), ('Ben')", NAME);
        jdbc.update("delete from names where name = ?", NAME);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void whatVersionOneDeletedLeavesTheFile() {
        assertThat(file).content(ISO_8859_1).contains(NAME);

        migrate();

        assertThat(file).content(ISO_8859_1).contains("Amy").doesNotContain(NAME);
    }

    @Test
    void aRebuildThatFailsIsTriedAgainAtTheNextStart() throws SQLException {
        Flyway.configure()
                .dataSource(database)
                .placeholders(Map.of("now", "0"))
                .target("16")
                .load()
                .migrate();
        try (Statement inItsWay = database.getConnection().createStatement()) {
            inItsWay.executeQuery("select * from names");
            assertThatThrownBy(this::migrate).hasStackTraceContaining("could not be rebuilt");
        }

        migrate();

        assertThat(file).content(ISO_8859_1).doesNotContain(NAME);
    }

    @Test
    void aFileThatWasRebuiltBeforeNeedsNoRoomForItAgain() {
        jdbc.execute("pragma application_id = 0x52505353");

        migrate();

        assertThat(file).content(ISO_8859_1).contains(NAME);
    }

    private void migrate() {
        new Migrations().migrate(Flyway.configure().dataSource(database).load());
    }
}
