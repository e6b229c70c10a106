package rpsls.storage;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The connections to a PostgreSQL database, which several nodes can share. */
final class PostgresPool extends Database {
    private static final String PREFIX = "jdbc:postgresql:";

    /** In seconds. Without it, the driver would wait for ever on a server that has frozen. */
    private static final String SOCKET_TIMEOUT = "socketTimeout";

    /** Proves that the database can be reached. */
    PostgresPool(DataSourceProperties settings) {
        if (!settings.getUrl().startsWith(PREFIX)) {
            throw new StartupProblem(
                    "spring.datasource.url does not start with " + PREFIX,
                    "Give a PostgreSQL URL, or leave the setting out to use SQLite in rpsls.data-dir.",
                    null);
        }
        setJdbcUrl(settings.getUrl());
        Optional.ofNullable(settings.getUsername()).ifPresent(user -> addDataSourceProperty("user", user));
        Optional.ofNullable(settings.getPassword()).ifPresent(password -> addDataSourceProperty("password", password));
        // The details of an error quote the row, pending move and all.
        addDataSourceProperty("logServerErrorDetail", "false");
        addDataSourceProperty(SOCKET_TIMEOUT, "5");
        try {
            unpooledConnection().close();
        } catch (SQLException e) {
            throw new StartupProblem(
                    "The database %s cannot be used: %s".formatted(location(), e.getMessage()),
                    "Check spring.datasource.url, username and password, and that PostgreSQL is running.",
                    e);
        }
    }

    /** A connection that the pool will neither retire nor hand to someone else. */
    Connection unpooledConnection() throws SQLException {
        return DriverManager.getConnection(getJdbcUrl(), getDataSourceProperties());
    }

    /** Connections for statements that may take minutes, as a migration's can. */
    DataSource patient() {
        Properties settings = new Properties();
        settings.putAll(getDataSourceProperties());
        settings.remove(SOCKET_TIMEOUT);
        return new DriverManagerDataSource(getJdbcUrl(), settings);
    }

    @Override
    public String location() {
        return getJdbcUrl().replaceFirst("\\?.*", "");
    }
}
