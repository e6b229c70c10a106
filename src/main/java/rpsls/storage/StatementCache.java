package rpsls.storage;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.DelegatingPreparedStatement;
import org.apache.commons.dbcp2.PoolingConnection;
import org.apache.commons.pool2.impl.GenericKeyedObjectPool;
import org.apache.commons.pool2.impl.GenericKeyedObjectPoolConfig;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * Makes each connection keep its prepared statements. Hikari leaves that to the driver, and SQLite's compiles a
 * statement anew every time, which costs as much as running it.
 */
final class StatementCache extends DelegatingDataSource {

    private static final int STATEMENTS = 64;

    StatementCache(DataSource database) {
        super(database);
    }

    @Override
    public Connection getConnection() throws SQLException {
        GenericKeyedObjectPoolConfig<DelegatingPreparedStatement> limits = new GenericKeyedObjectPoolConfig<>();
        limits.setMaxTotal(STATEMENTS);
        limits.setBlockWhenExhausted(false);
        limits.setJmxEnabled(false);
        PoolingConnection connection = new PoolingConnection(super.getConnection());
        connection.setStatementPool(new GenericKeyedObjectPool<>(connection, limits));
        return connection;
    }
}
