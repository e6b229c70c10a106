package rpsls.shell;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ErrorHandler;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.catalina.connector.ClientAbortException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;
import rpsls.limits.LimitReached;
import rpsls.storage.DataFileLost;
import rpsls.ui.Notice;

/** Tells the player when something they did could not be carried out, and tells the log why. */
final class Failures implements ErrorHandler {

    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    /** In an outage every poll of every duel fails the same way. One line in this time is enough. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);

    private static final AtomicLong lastStorageLine = new AtomicLong(System.nanoTime() - QUIET_NANOS);

    @Override
    public void error(ErrorEvent event) {
        if (cause(event.getThrowable(), ClientAbortException.class).isPresent()) {
            return;
        }
        log(event.getThrowable());
        if (UI.getCurrent() != null) {
            Notice.show(explain(event.getThrowable()));
        }
    }

    /** What to tell the player. */
    static String explain(Throwable failure) {
        LimitReached reached = cause(failure, LimitReached.class).orElse(null);
        if (reached != null) {
            return say("limit." + reached.getMessage(), reached.most());
        }
        if (cause(failure, DataFileLost.class).isPresent()) {
            return say("failure.data-file");
        }
        return say(isOfStorage(failure) ? "failure.storage" : "failure.unexpected");
    }

    static void log(Throwable failure) {
        if (isOfStorage(failure)) {
            long last = lastStorageLine.get();
            if (System.nanoTime() - last >= QUIET_NANOS && lastStorageLine.compareAndSet(last, System.nanoTime())) {
                log.warn(
                        "Storage failed: {}",
                        NestedExceptionUtils.getMostSpecificCause(failure).toString());
            }
        } else if (cause(failure, LimitReached.class).isEmpty()) {
            log.error("Unexpected failure", failure);
        }
    }

    private static boolean isOfStorage(Throwable failure) {
        return cause(failure, DataAccessException.class).isPresent()
                || cause(failure, TransactionException.class).isPresent();
    }

    private static <T> Optional<T> cause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
