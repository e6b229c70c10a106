package rpsls.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.TransactionSystemException;

/** A pool of connections to SQLite or to PostgreSQL. */
public abstract class Database extends HikariDataSource {

    /** The SQL states of a connection that is broken or refused, and of a server that is stopping or starting. */
    private static final Pattern OUT_OF_REACH = Pattern.compile("08...|57P0[123]");

    /** @param patience how long a player waits for a connection before being told that nothing can be saved */
    protected Database(Duration patience) {
        setConnectionTimeout(patience.toMillis());
        setValidationTimeout(patience.toMillis() / 2);
    }

    /** Whether something failed because the database server could not be reached. */
    public static boolean isOutOfReach(@Nullable Throwable failure) {
        if (failure instanceof SQLException sql
                && OUT_OF_REACH.matcher(String.valueOf(sql.getSQLState())).matches()) {
            return true;
        }
        // A rollback on a broken connection fails too, and hides what broke it.
        if (failure instanceof TransactionSystemException rollback
                && isOutOfReach(rollback.getApplicationException())) {
            return true;
        }
        return failure != null && isOutOfReach(failure.getCause());
    }

    /** Sees to it that a transaction which has just begun is on the disk when its commit returns. */
    protected abstract void syncCommit(Connection transaction) throws SQLException;

    /** Where the data is, without any password. */
    public abstract String location();
}
