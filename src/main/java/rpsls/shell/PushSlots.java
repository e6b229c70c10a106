package rpsls.shell;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import com.vaadin.flow.shared.communication.PushMode;
import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import rpsls.ui.Polls;

/**
 * Decides which of a session's tabs get push. Each long poll holds one of the browser's six connections to this host,
 * so only the tabs used last have one, and the others make do with polling. A tab is told to hang up in the reply
 * to its own request: told by push, it would race itself and could leave a long poll open.
 */
@Component
@VaadinSessionScope
class PushSlots {

    private static final int FAVOURED = 2;

    /** Counting those that have yet to be told to hang up. */
    private static final int MOST_OPEN = 4;

    /** By now the server has ended a stalled tab's long poll, and the tab has not opened another. */
    private static final Duration STALLED = Duration.ofSeconds(15);

    private final Clock clock;
    /** A tab is here once for each part of it that wants push. */
    private final Deque<UI> byLastUse = new ArrayDeque<>();

    private final Map<UI, Instant> lastHeardWithPush = new HashMap<>();

    PushSlots(Clock clock) {
        this.clock = clock;
    }

    void want(UI tab) {
        byLastUse.addLast(tab);
        if (!lastHeardWithPush.containsKey(tab)) {
            review(tab);
        }
    }

    void favour(UI tab) {
        if (byLastUse.remove(tab)) {
            byLastUse.addFirst(tab);
            review(tab);
        }
    }

    /** Switches push on or off for a tab whose request is being answered. */
    void review(UI tab) {
        Instant now = clock.instant();
        lastHeardWithPush.remove(tab);
        lastHeardWithPush.values().removeIf(heard -> heard.plus(STALLED).isBefore(now));
        boolean push = lastHeardWithPush.size() < MOST_OPEN
                && byLastUse.stream().distinct().limit(FAVOURED).anyMatch(tab::equals);
        if (push) {
            lastHeardWithPush.put(tab, now);
        }
        tab.getPushConfiguration().setPushMode(push ? PushMode.AUTOMATIC : PushMode.DISABLED);
    }

    /** Once nothing in the tab wants push, it is told to hang up at one more poll. */
    void release(UI tab) {
        byLastUse.removeLastOccurrence(tab);
        if (!byLastUse.contains(tab)) {
            Registration quick = Polls.every(tab, Duration.ofSeconds(1), () -> review(tab));
            tab.addPollListener(poll -> {
                poll.unregisterListener();
                quick.remove();
            });
        }
    }
}
