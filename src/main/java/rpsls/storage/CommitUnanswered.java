package rpsls.storage;

import java.sql.SQLException;
import org.springframework.transaction.TransactionException;

/** The connection broke during a commit, so the change may or may not be stored. Only reading again can tell. */
public final class CommitUnanswered extends TransactionException {
    CommitUnanswered(SQLException cause) {
        super("No answer to a commit", cause);
    }
}
