package rpsls.storage.sqlite;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.ConfigurableEnvironment;
import rpsls.Platform;
import rpsls.Settings;
import rpsls.storage.OnPostgres;

/** Opens the SQLite file, where no database is named. */
@Configuration(proxyBeanMethods = false)
@Conditional(OnPostgres.Not.class)
class SqliteConfiguration {

    @Bean
    SqlitePool sqlite(Settings settings, ConfigurableEnvironment environment) {
        DataFolder.check(settings, Platform.of(environment.getSystemEnvironment()));
        return new SqlitePool(settings.dataFolder());
    }
}
