package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class CheckpointsTest {

    @Test
    void aLongLogIsWrittenOutAndStartsOver(@TempDir Path folder) throws IOException {
        try (HikariDataSource pool = new HikariDataSource(Sqlite.in(folder))) {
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
