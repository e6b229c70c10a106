package rpsls.ui;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ErrorHandler;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.catalina.connector.ClientAbortException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Tells the player when something they did could not be carried out, and tells the log why. */
final class Failures implements ErrorHandler {

    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    @Override
    public void error(ErrorEvent event) {
        if (hasCause(event.getThrowable(), ClientAbortException.class)) {
            return;
        }
        String kind = report(event.getThrowable());
        if (UI.getCurrent() != null) {
            Notice.show(say("failure." + kind + ".notice"));
        }
    }

    /** Logs a failure and names its kind, for a message key. */
    static String report(Throwable failure) {
        if (hasCause(failure, DataAccessException.class) || hasCause(failure, TransactionException.class)) {
            log.warn(
                    "Storage failed: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
            return "storage";
        }
        log.error("Unexpected failure", failure);
        return "unexpected";
    }

    private static boolean hasCause(Throwable failure, Class<? extends Throwable> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(type::isInstance);
    }
}
