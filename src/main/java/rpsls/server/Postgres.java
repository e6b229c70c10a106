package rpsls.server;

import com.zaxxer.hikari.HikariConfig;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;

/** A PostgreSQL database, which several nodes can share. */
final class Postgres {

    private static final String PREFIX = "jdbc:postgresql:";

    private Postgres() {}

    /** Proves that the database can be reached. */
    static HikariConfig at(DataSourceProperties settings) {
        String url = settings.getUrl();
        if (!url.startsWith(PREFIX)) {
            throw new StartupProblem(
                    "spring.datasource.url does not start with " + PREFIX,
                    "Give a PostgreSQL URL, or leave the setting out to use SQLite in rpsls.data-dir.",
                    null);
        }
        Properties driver = new Properties();
        Optional.ofNullable(settings.getUsername()).ifPresent(user -> driver.setProperty("user", user));
        Optional.ofNullable(settings.getPassword()).ifPresent(password -> driver.setProperty("password", password));
        // The details of an error quote the row, pending move and all.
        driver.setProperty("logServerErrorDetail", "false");
        driver.setProperty("socketTimeout", "30");
        try {
            DriverManager.getConnection(url, driver).close();
        } catch (SQLException e) {
            throw new StartupProblem(
                    "The database %s cannot be used: %s".formatted(withoutSecrets(url), e.getMessage()),
                    "Check spring.datasource.url, username and password, and that PostgreSQL is running.",
                    e);
        }
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url);
        pool.setDataSourceProperties(driver);
        return pool;
    }

    static String withoutSecrets(String url) {
        return url.replaceFirst("\\?.*", "");
    }
}
