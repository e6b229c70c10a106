package rpsls.storage;

import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;

/** Spring's transactions, but telling a commit that failed from one that was not answered. */
@Component
class Transactions extends JdbcTransactionManager {
    /** How the SQL state of a broken connection begins. */
    private static final String CONNECTION_FAULT = "08";

    Transactions(DataSource database) {
        super(database);
    }

    @Override
    protected RuntimeException translateException(String task, SQLException failure) {
        return task.endsWith("commit") && String.valueOf(failure.getSQLState()).startsWith(CONNECTION_FAULT)
                ? new CommitUnanswered(failure)
                : super.translateException(task, failure);
    }
}
