package rpsls.storage.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.flywaydb.core.api.MigrationVersion;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.actuate.health.Health;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import rpsls.storage.DataFileLost;
import rpsls.storage.WriteCheck;

class SqliteFileTest {
    enum Mishap {
        FOLDER_DELETED,
        FILE_DELETED,
        LOG_DELETED,
        BACKUP_MOVED_OVER_IT,
        BACKUP_COPIED_INTO_IT,
        OLDER_FILE_COPIED_INTO_IT,
        EMPTIED
    }

    @TempDir
    Path scratch;

    private Path folder;
    private SqlitePool pool;
    private JdbcClient jdbc;
    private SqliteFileWatch watch;

    @BeforeEach
    void open() {
        folder = scratch.resolve("data");
        pool = new SqlitePool(folder);
        jdbc = JdbcClient.create(pool);
        watch = new SqliteFileWatch(pool);
        jdbc.sql("create table notes (number integer)").update();
        watch.look();
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @ParameterizedTest
    @EnumSource
    void writesAreRefusedWithTheCauseOnceTheFileIsNotTheOneThatWasOpened(Mishap mishap) throws IOException {
        Path file = folder.resolve("rpsls.db");
        Path backup = scratch.resolve("backup.db");
        jdbc.sql("vacuum into ?").param(backup.toString()).update();
        addNote();
        watch.look();

        switch (mishap) {
            case FOLDER_DELETED -> FileSystemUtils.deleteRecursively(folder);
            case FILE_DELETED -> Files.delete(file);
            case LOG_DELETED -> Files.delete(folder.resolve("rpsls.db-wal"));
            case BACKUP_MOVED_OVER_IT -> Files.move(backup, file, StandardCopyOption.REPLACE_EXISTING);
            case BACKUP_COPIED_INTO_IT -> Files.write(file, Files.readAllBytes(backup));
            case OLDER_FILE_COPIED_INTO_IT -> {
                byte[] older = Files.readAllBytes(file);
                jdbc.sql("pragma wal_checkpoint").query().listOfRows();
                watch.look();
                Files.write(file, older);
            }
            case EMPTIED -> Files.write(file, new byte[0]);
        }
        watch.look();

        assertThatThrownBy(this::addNote)
                .rootCause()
                .isInstanceOf(DataFileLost.class)
                .hasMessageContaining(file.toString());
    }

    @Test
    void aFolderThatIsPutBackIsUsedAgain() throws IOException {
        Path elsewhere = Files.move(folder, scratch.resolve("elsewhere"));
        watch.look();
        assertThatThrownBy(this::addNote).hasRootCauseInstanceOf(DataFileLost.class);

        Files.move(elsewhere, folder);
        watch.look();

        assertThat(addNote()).isOne();
    }

    @Test
    void anotherProgramMayBackUpAndCompactTheFile() {
        addNote();
        JdbcClient other = JdbcClient.create(new DriverManagerDataSource("jdbc:sqlite:" + folder.resolve("rpsls.db")));
        other.sql("vacuum into ?")
                .param(scratch.resolve("backup.db").toString())
                .update();
        other.sql("vacuum").update();
        other.sql("pragma wal_checkpoint(truncate)").query().listOfRows();
        watch.look();

        assertThat(addNote()).isOne();
    }

    @Test
    void readinessFailsWhileTheDatabaseIsFullThoughItCanBeRead() {
        // The trigger makes each check need a new page, as every write does once the log cannot start over.
        jdbc.sql("create table write_checks (made bigint)").update();
        jdbc.sql("insert into write_checks values (0)").update();
        jdbc.sql(
                        "create trigger grow after update on write_checks begin insert into notes values (zeroblob(9000)); end")
                .update();
        WriteCheck check = new WriteCheck(jdbc);
        assertThat(check.health()).isEqualTo(Health.up().build());

        jdbc.sql("pragma max_page_count = 1").query().listOfRows();

        assertThat(check.health()).isEqualTo(Health.down().build());
        assertThat(jdbc.sql("select made from write_checks")
                        .query(Integer.class)
                        .single())
                .isOne();
    }

    @Test
    void anIdleDatabaseIsNotWrittenTo() throws IOException {
        addNote();
        watch.look();
        byte[] before = Files.readAllBytes(folder.resolve("rpsls.db-wal"));

        watch.look();

        assertThat(folder.resolve("rpsls.db-wal")).hasBinaryContent(before);
    }

    /** Before this release, a checkpoint by another program while the game writes could corrupt the file. */
    @Test
    void theBundledSqliteHasTheFixForTheWalResetBug() {
        String bundled = jdbc.sql("select sqlite_version()").query(String.class).single();

        assertThat(MigrationVersion.fromVersion(bundled))
                .isGreaterThanOrEqualTo(MigrationVersion.fromVersion("3.51.3"));
    }

    private int addNote() {
        return jdbc.sql("insert into notes values (1)").update();
    }
}
