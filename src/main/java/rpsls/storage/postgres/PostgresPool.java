package rpsls.storage.postgres;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BiConsumer;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import rpsls.storage.Database;
import rpsls.storage.OnPostgres;
import rpsls.storage.StartupProblem;

/** The connections to a PostgreSQL database, which several nodes can share. */
final class PostgresPool extends Database {
    /** In seconds. Without it, the driver would wait for ever on a server that has frozen. */
    private static final String SOCKET_TIMEOUT = "socketTimeout";

    /** A page asks several times over. Once one of those has waited in vain, the rest need not. */
    private final Cache<Database, SQLException> justFailed =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

    /** Proves that the database can be reached. */
    PostgresPool(DataSourceProperties settings) {
        super(Duration.ofSeconds(4));
        boolean platforms = settings.getUrl() == null;
        PostgresUrl url = platforms
                ? DatabaseUrl.parse(OnPostgres.platformsUrl().orElseThrow())
                : PostgresUrl.parse(settings.getUrl());
        setJdbcUrl(url.withoutPasswords());
        url.properties().forEach(this::addDataSourceProperty);
        // The login settings win over the platform's URL, but not over the game's own, as with any JDBC URL.
        BiConsumer<String, String> login =
                platforms ? this::addDataSourceProperty : getDataSourceProperties()::putIfAbsent;
        Optional.ofNullable(settings.getUsername()).ifPresent(user -> login.accept("user", user));
        Optional.ofNullable(settings.getPassword()).ifPresent(password -> login.accept("password", password));
        // The details of an error quote the row, pending move and all.
        addDataSourceProperty("logServerErrorDetail", "false");
        addDataSourceProperty(SOCKET_TIMEOUT, "5");
        // Behind a pooler in transaction mode, a statement that was given a name is on some other connection next time.
        getDataSourceProperties().putIfAbsent("prepareThreshold", "0");
        try {
            unpooledConnection().close();
        } catch (SQLException e) {
            throw new StartupProblem(
                    "The database %s cannot be used: %s".formatted(location(), e.getMessage()),
                    "Check %s, and that PostgreSQL is running."
                            .formatted(
                                    platforms ? OnPostgres.VARIABLE : "spring.datasource.url, username and password"),
                    e);
        }
    }

    @Override
    public Connection getConnection() throws SQLException {
        SQLException known = justFailed.getIfPresent(this);
        if (known != null) {
            throw new SQLException(known.getMessage(), known.getSQLState(), known);
        }
        try {
            Connection connection = super.getConnection();
            justFailed.invalidate(this); // Whoever was still waiting has found the database back.
            return connection;
        } catch (SQLException failure) {
            if (isOutOfReach(failure)) {
                justFailed.put(this, failure);
            }
            throw failure;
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

    /** For this transaction alone, which holds behind any pooler. A stricter setting of the server's stays. */
    @Override
    protected void syncCommit(Connection transaction) throws SQLException {
        try (PreparedStatement statement = transaction.prepareStatement("""
                select set_config('synchronous_commit', 'on', true)
                where current_setting('synchronous_commit') = 'off'""")) {
            statement.execute();
        }
        // A pooler lends out the connection on which a node listened, and the driver would keep its notices for ever.
        transaction.unwrap(PGConnection.class).getNotifications();
    }

    @Override
    public String location() {
        return getJdbcUrl().replaceFirst("\\?.*", "");
    }
}
