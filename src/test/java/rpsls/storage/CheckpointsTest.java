package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flywaydb.core.api.MigrationVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class CheckpointsTest {

    /** Before this release, a checkpoint on one connection while another writes could corrupt the file. */
    @Test
    void theBundledSqliteHasTheFixForTheWalResetBug(@TempDir Path folder) {
        try (SqlitePool pool = new SqlitePool(folder)) {
            String bundled = JdbcClient.create(pool)
                    .sql("select sqlite_version()")
                    .query(String.class)
                    .single();

            assertThat(MigrationVersion.fromVersion(bundled))
                    .isGreaterThanOrEqualTo(MigrationVersion.fromVersion("3.51.3"));
        }
    }

    @Test
    void aLongLogIsWrittenOutAndStartsOver(@TempDir Path folder) throws IOException {
        try (SqlitePool pool = new SqlitePool(folder)) {
            JdbcClient jdbc = JdbcClient.create(pool);
            long bytes = 4096L * (Checkpoints.LONG_LOG + 1);
            jdbc.sql("create table notes (text blob)").update();
            jdbc.sql("insert into notes values (zeroblob(?))").param(bytes).update();
            assertThat(Files.size(folder.resolve("rpsls.db"))).isLessThan(bytes);

            new Checkpoints(pool).writeOut();

            assertThat(Files.size(folder.resolve("rpsls.db"))).isGreaterThan(bytes);
            jdbc.sql("insert into notes values (1)").update();
            assertThat(jdbc.sql("pragma wal_checkpoint")
                            .query((row, index) -> row.getInt("log"))
                            .single())
                    .isLessThan(10);
        }
    }
}
