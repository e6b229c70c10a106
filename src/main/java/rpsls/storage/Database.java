package rpsls.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;

/** A pool of connections to SQLite or to PostgreSQL. */
public abstract sealed class Database extends HikariDataSource permits SqlitePool, PostgresPool {
    /** A player waits this long at most to hear that storage is out of reach. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    Database() {
        setConnectionTimeout(PATIENCE.toMillis());
        setValidationTimeout(PATIENCE.toMillis() / 2);
    }

    /** Where the data is, without any password. */
    public abstract String location();
}
