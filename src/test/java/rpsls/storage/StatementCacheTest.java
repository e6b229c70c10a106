package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;
import org.apache.commons.dbcp2.DelegatingStatement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class StatementCacheTest {

    @TempDir
    Path folder;

    private HikariDataSource pool;
    private JdbcClient jdbc;

    @BeforeEach
    void open() {
        pool = new SqlitePool(folder);
        jdbc = JdbcClient.create(pool);
        jdbc.sql("create table notes (text blob)").update();
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    void aStatementIsCompiledOnce() throws SQLException {
        assertThat(compiled("select * from notes")).isSameAs(compiled("select * from notes"));
    }

    @Test
    void moreStatementsThanItKeepsStillRun() {
        assertThat(IntStream.range(0, 200))
                .allMatch(number -> jdbc.sql("select " + number)
                        .query(Integer.class)
                        .single()
                        .equals(number));
    }

    /** On this kind of failure the driver destroys the statement. */
    @Test
    void aStatementThatMetAFullDiskWorksOnceThereIsRoom() {
        String insert = "insert into notes values (zeroblob(100000))";
        jdbc.sql("pragma max_page_count = 5").query().listOfRows();
        assertThatThrownBy(() -> jdbc.sql(insert).update()).hasMessageContaining("SQLITE_FULL");

        jdbc.sql("pragma max_page_count = 5000").query().listOfRows();

        assertThat(jdbc.sql(insert).update()).isOne();
    }

    private Statement compiled(String sql) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            return statement.unwrap(DelegatingStatement.class).getInnermostDelegate();
        }
    }
}
