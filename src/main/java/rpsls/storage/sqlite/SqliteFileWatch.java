package rpsls.storage.sqlite;

import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Conditional;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.storage.OnPostgres;

/** Looks at the {@link SqliteFile} every second, and raises its generation whenever it has been written to. */
@Component
@Conditional(OnPostgres.Not.class)
class SqliteFileWatch {

    private final SqliteFile file;
    private final JdbcClient jdbc;
    private long changesSeen;

    SqliteFileWatch(SqlitePool pool) {
        file = pool.file();
        jdbc = JdbcClient.create(pool);
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void look() {
        try {
            if (file.look()) {
                long changes = number("select total_changes()");
                if (changes != changesSeen) {
                    jdbc.sql("pragma user_version = " + (number("pragma user_version") + 1))
                            .update();
                    changesSeen = changes;
                }
            }
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(SqliteFileWatch.class).debug("The generation could not be raised yet", e);
        }
    }

    private long number(String query) {
        return jdbc.sql(query).query(Long.class).single();
    }
}
