package rpsls.storage;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.springframework.boot.autoconfigure.flyway.FlywayConfigurationCustomizer;
import org.springframework.boot.autoconfigure.flyway.FlywayMigrationStrategy;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.ConfigurableEnvironment;
import rpsls.Platform;
import rpsls.Settings;

/** Connects to the database and brings its schema up to date before anything else uses it. */
@Configuration(proxyBeanMethods = false)
class StorageConfiguration {

    @Bean
    @Conditional(OnPostgres.class)
    PostgresPool postgres(DataSourceProperties own, Settings settings) {
        PostgresPool pool = new PostgresPool(own);
        if (own.getUrl() == null) {
            PlayersLeftBehind.refuse(settings.dataFolder(), pool);
        }
        return pool;
    }

    @Bean
    @Conditional(OnPostgres.class)
    FlywayConfigurationCustomizer migrateWithoutTimeout(PostgresPool pool) {
        return flyway -> flyway.dataSource(pool.patient());
    }

    @Bean
    @Conditional(OnPostgres.Not.class)
    SqlitePool sqlite(Settings settings, ConfigurableEnvironment environment) {
        DataFolderCheck.check(settings, Platform.of(environment.getSystemEnvironment()));
        return new SqlitePool(settings.dataFolder());
    }

    @Bean
    FlywayMigrationStrategy refuseNewerData() {
        return StorageConfiguration::migrate;
    }

    /**
     * Brings the schema up to date, unless it is newer than this release: Flyway would carry on over migrations that it
     * does not know. A migration reads the time of the upgrade, as times are stored, from {@code ${now}}.
     */
    static void migrate(Flyway flyway) {
        for (MigrationInfo applied : flyway.info().applied()) {
            if (applied.getState() == MigrationState.FUTURE_SUCCESS
                    || applied.getState() == MigrationState.FUTURE_FAILED) {
                throw new StartupProblem(
                        "The data was written by a newer release (schema version %s), and has been left untouched."
                                .formatted(applied.getVersion()),
                        "Run that release or a later one, or restore a backup from before the upgrade.");
            }
        }
        String now = String.valueOf(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()));
        Flyway.configure()
                .configuration(flyway.getConfiguration())
                .placeholders(Map.of("now", now))
                .load()
                .migrate();
    }
}
