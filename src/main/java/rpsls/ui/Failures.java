package rpsls.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ErrorHandler;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.catalina.connector.ClientAbortException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;
import rpsls.match.LimitReached;
import rpsls.storage.DataFileLost;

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
        Function<Words, String> message = report(event.getThrowable());
        if (UI.getCurrent() != null) {
            Notice.show(message.apply(Words.current()));
        }
    }

    /** Logs a failure, and returns what to tell the player. */
    static Function<Words, String> report(Throwable failure) {
        LimitReached reached = cause(failure, LimitReached.class).orElse(null);
        if (reached != null) {
            return words -> words.get("limit." + reached.limit().slug(), reached.most());
        }
        if (cause(failure, DataAccessException.class).isEmpty()
                && cause(failure, TransactionException.class).isEmpty()) {
            log.error("Unexpected failure", failure);
            return words -> words.get("failure.unexpected");
        }
        long last = lastStorageLine.get();
        if (System.nanoTime() - last >= QUIET_NANOS && lastStorageLine.compareAndSet(last, System.nanoTime())) {
            log.warn(
                    "Storage failed: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
        String key = cause(failure, DataFileLost.class).isPresent() ? "failure.data-file" : "failure.storage";
        return words -> words.get(key);
    }

    private static <T> Optional<T> cause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
