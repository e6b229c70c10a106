package rpsls.storage.postgres;

import org.springframework.boot.autoconfigure.flyway.FlywayConfigurationCustomizer;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import rpsls.Settings;
import rpsls.storage.OnPostgres;

/** Connects to PostgreSQL, where a database is named. */
@Configuration(proxyBeanMethods = false)
@Conditional(OnPostgres.class)
class PostgresConfiguration {

    @Bean
    PostgresPool postgres(DataSourceProperties own, Settings settings) {
        PostgresPool pool = new PostgresPool(own);
        if (own.getUrl() == null) {
            PlayersLeftBehind.refuse(settings.dataFolder(), pool);
        }
        return pool;
    }

    @Bean
    FlywayConfigurationCustomizer migrateWithoutTimeout(PostgresPool pool) {
        return flyway -> flyway.dataSource(pool.patient());
    }
}
