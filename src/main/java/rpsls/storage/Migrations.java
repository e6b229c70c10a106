package rpsls.storage;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.springframework.boot.autoconfigure.flyway.FlywayMigrationStrategy;
import org.springframework.stereotype.Component;

/** Brings the schema up to date before anything else uses the database. */
@Component
public final class Migrations implements FlywayMigrationStrategy {

    /**
     * Brings the schema up to date, unless it is newer than this release: Flyway would carry on over migrations that it
     * does not know. A migration reads the time of the upgrade, as times are stored, from {@code ${now}}.
     */
    @Override
    public void migrate(Flyway flyway) {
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
