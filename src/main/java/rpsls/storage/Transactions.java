package rpsls.storage;

import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;

/** Spring's transactions, but always synced, and telling a commit that failed from one that was not answered. */
@Component
class Transactions extends JdbcTransactionManager {
    /** How the SQL state of a broken connection begins. */
    private static final String CONNECTION_FAULT = "08";

    private final Database database;

    Transactions(Database database) {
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
    protected RuntimeException translateException(String task, SQLException failure) {
        return task.endsWith("commit") && String.valueOf(failure.getSQLState()).startsWith(CONNECTION_FAULT)
                ? new CommitUnanswered(failure)
                : super.translateException(task, failure);
    }
}
