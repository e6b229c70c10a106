package rpsls.shell;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ErrorHandler;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.catalina.connector.ClientAbortException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;
import rpsls.limits.LimitReached;
import rpsls.storage.CommitUnanswered;
import rpsls.storage.DataFileLost;
import rpsls.storage.Database;
import rpsls.storage.Outages;
import rpsls.ui.Lifecycle;
import rpsls.ui.Notice;

/** Tells the player when something they did could not be carried out, and tells the log why. */
class Failures implements ErrorHandler {

    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    private final Outages outages;

    Failures(Outages outages) {
        this.outages = outages;
    }

    @Override
    public void error(ErrorEvent event) {
        if (cause(event.getThrowable(), ClientAbortException.class).isPresent()) {
            return;
        }
        note(event.getThrowable());
        if (UI.getCurrent() != null) {
            Notice.show(explain(event.getThrowable()));
            if (cause(event.getThrowable(), CommitUnanswered.class).isPresent()) {
                Lifecycle.askIfInSight(UI.getCurrent());
            }
        }
    }

    /** What to tell the player. */
    static String explain(Throwable failure) {
        LimitReached reached = cause(failure, LimitReached.class).orElse(null);
        if (reached != null) {
            return say("limit." + reached.limit(), reached.most());
        }
        if (cause(failure, CommitUnanswered.class).isPresent()) {
            return say("failure.unanswered");
        }
        if (cause(failure, DataFileLost.class).isPresent()) {
            return say("failure.data-file");
        }
        return say(isOfStorage(failure) ? "failure.storage" : "failure.unexpected");
    }

    /** Whether it is one that the game expects now and then, and not a fault in its code. */
    static boolean isForeseen(Throwable failure) {
        return isOfStorage(failure) || cause(failure, LimitReached.class).isPresent();
    }

    void note(Throwable failure) {
        if (isOfStorage(failure)) {
            outages.note();
        }
        if (Database.isOutOfReach(failure)) {
            log.warn("Storage is out of reach", failure); // OutageLog makes one line of all these.
        } else if (isOfStorage(failure)) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
            log.warn("Storage failed: {}", cause.toString());
        } else if (cause(failure, LimitReached.class).isPresent()) {
            log.debug("Refused", failure);
        } else if (UnreadableEvents.caused(failure)) {
            log.warn("A request could not be read: {}", failure.getClass().getName());
            log.debug("Its cause", failure);
        } else {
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
