package rpsls.storage;

import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.DefaultTransactionStatus;

/** Spring's transactions, but always synced, and telling a commit that failed from one that was not answered. */
@Component
public class Transactions extends JdbcTransactionManager {
    /** How the SQL state of a broken connection begins. */
    private static final String CONNECTION_FAULT = "08";

    private final Database database;

    public Transactions(Database database) {
        super(database);
        this.database = database;
    }

    @Override
    protected void prepareTransactionalConnection(Connection connection, TransactionDefinition definition)
            throws SQLException {
        if (!definition.isReadOnly()) {
            database.syncCommit(connection);
        }
    }

    @Override
    protected void doCommit(DefaultTransactionStatus status) {
        try {
            super.doCommit(status);
        } catch (DataAccessException | TransactionException failure) {
            if (failure.getCause() instanceof SQLException cause
                    && String.valueOf(cause.getSQLState()).startsWith(CONNECTION_FAULT)) {
                throw new CommitUnanswered(cause);
            }
            throw failure;
        }
    }
}
