package rpsls.server;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.time.Duration;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.flyway.FlywayMigrationStrategy;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Connects to the database and brings its schema up to date before anything else uses it. */
@Configuration(proxyBeanMethods = false)
class Storage {

    /** A player waits this long at most to hear that storage is out of reach. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    @Bean
    HikariDataSource dataSource(DataSourceProperties database, @Value("${rpsls.data-dir}") String dataDir) {
        HikariConfig pool = isShared(database) ? Postgres.at(database) : Sqlite.in(Path.of(dataDir));
        pool.setConnectionTimeout(PATIENCE.toMillis());
        pool.setValidationTimeout(PATIENCE.toMillis() / 2);
        return new HikariDataSource(pool);
    }

    static boolean isShared(DataSourceProperties database) {
        return database.getUrl() != null && !database.getUrl().isBlank();
    }

    /** By itself, Flyway would carry on over migrations that it does not know. */
    @Bean
    FlywayMigrationStrategy refuseNewerData() {
        return flyway -> {
            for (MigrationInfo applied : flyway.info().applied()) {
                if (applied.getState() == MigrationState.FUTURE_SUCCESS
                        || applied.getState() == MigrationState.FUTURE_FAILED) {
                    throw new StartupProblem(
                            "The data was written by a newer release (schema version %s), and has been left untouched."
                                    .formatted(applied.getVersion()),
                            "Run that release or a later one, or restore a backup from before the upgrade.",
                            null);
                }
            }
            flyway.migrate();
        };
    }
}
