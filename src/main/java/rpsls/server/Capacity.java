package rpsls.server;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Keeps the live sessions and their tabs within what the heap can hold. Ending one loses nothing: its page reloads when
 * it is next used. So when there is no room, idle sessions make way, onlookers sooner than players.
 */
@Component
class Capacity implements HttpSessionListener, VaadinServiceInitListener {

    private static final long HEAP_FOR_THE_REST = 80L << 20;
    private static final long HEAP_PER_SESSION = 250L << 10;
    private static final int FEWEST_SESSIONS = 100;

    private static final Duration ONLOOKER_IDLE = Duration.ofSeconds(30);
    private static final Duration PLAYER_IDLE = Duration.ofSeconds(90);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(1);

    /** Opening a page takes one event. A session that has sent more has done something. */
    private final Map<HttpSession, AtomicLong> events = new ConcurrentHashMap<>();

    private final AtomicInteger tabs = new AtomicInteger();
    private final int mostSessions;
    private final int tabsPerSession;
    private final Clock clock;
    private Instant nextSweep = Instant.EPOCH;

    Capacity(
            @Value("${rpsls.limits.sessions}") int sessions,
            @Value("${rpsls.limits.tabs-per-session}") int tabsPerSession,
            Clock clock) {
        long fitting = (Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST) / HEAP_PER_SESSION;
        this.mostSessions = sessions > 0 ? sessions : (int) Math.max(FEWEST_SESSIONS, fitting);
        this.tabsPerSession = tabsPerSession;
        this.clock = clock;
    }

    /** Whether there is room for one more session, or can be. */
    boolean makeRoom() {
        if (isFull()) {
            endIdleSessions();
        }
        return !isFull();
    }

    void countEvent(HttpSession session) {
        Optional.ofNullable(events.get(session)).ifPresent(AtomicLong::incrementAndGet);
    }

    @Override
    public void sessionCreated(HttpSessionEvent event) {
        events.put(event.getSession(), new AtomicLong());
    }

    @Override
    public void sessionDestroyed(HttpSessionEvent event) {
        events.remove(event.getSession());
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(init -> opened(init.getUI()));
    }

    /** A session at its limit, or on a full server, gets a new tab only in place of the one that it used longest ago. */
    private void opened(UI tab) {
        List<UI> others = tab.getSession().getUIs().stream()
                .filter(other -> !other.equals(tab) && !other.isClosing())
                .toList();
        if (others.size() >= tabsPerSession || isFull()) {
            others.stream()
                    .min(Comparator.comparingLong(other -> other.getInternals().getLastHeartbeatTimestamp()))
                    .ifPresent(UI::close);
        }
        tabs.incrementAndGet();
        // Resynchronising fires a detach as well, but leaves the tab open.
        tab.addDetachListener(detach -> {
            if (tab.isClosing()) {
                detach.unregisterListener();
                tabs.decrementAndGet();
            }
        });
    }

    private boolean isFull() {
        return Math.max(events.size(), tabs.get()) >= mostSessions;
    }

    private synchronized void endIdleSessions() {
        Instant now = clock.instant();
        if (now.isBefore(nextSweep)) {
            return;
        }
        nextSweep = now.plus(BETWEEN_SWEEPS);
        endIdle(now.minus(ONLOOKER_IDLE), sent -> sent <= 1);
        if (isFull()) {
            endIdle(now.minus(PLAYER_IDLE), sent -> true);
        }
    }

    private void endIdle(Instant since, LongPredicate eventsSent) {
        events.forEach((session, sent) -> {
            try {
                if (eventsSent.test(sent.get()) && session.getLastAccessedTime() < since.toEpochMilli()) {
                    session.invalidate();
                }
            } catch (IllegalStateException endedMeanwhile) {
                events.remove(session);
            }
        });
    }
}
