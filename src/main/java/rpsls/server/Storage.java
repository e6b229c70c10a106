package rpsls.server;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Connects to the database. Flyway migrates it before anything else uses it. */
@Configuration(proxyBeanMethods = false)
class Storage {

    /** A player waits this long at most to hear that storage is out of reach. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    @Bean
    HikariDataSource dataSource(@Value("${rpsls.data-dir}") String dataDir) {
        HikariConfig pool = Sqlite.in(Path.of(dataDir));
        pool.setConnectionTimeout(PATIENCE.toMillis());
        return new HikariDataSource(pool);
    }
}
