package rpsls.server;

import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.springframework.stereotype.Component;
import rpsls.Settings;

/**
 * Keeps the live sessions and their tabs within what the heap can hold. Ending one loses nothing: its page reloads when
 * it is next used. So when there is no room, idle sessions make way, onlookers before players.
 */
@Component
class SessionLimit implements HttpSessionListener {

    private static final Duration ONLOOKER_IDLE = Duration.ofSeconds(30);
    private static final Duration PLAYER_IDLE = Duration.ofSeconds(90);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(1);

    /** The share of the sessions that onlookers hold in a flood. */
    private static final double FLOOD = 0.1;

    /** Opening a page takes one event. A session that has sent more has done something. */
    private final Map<HttpSession, AtomicLong> events = new ConcurrentHashMap<>();

    private final Settings.Limits limits;
    private final TabLimit tabs;
    private final Clock clock;
    private Instant nextSweep = Instant.EPOCH;

    SessionLimit(Settings settings, TabLimit tabs, Clock clock) {
        limits = settings.limits();
        this.tabs = tabs;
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

    private boolean isFull() {
        return events.size() >= limits.sessions() || tabs.count() >= 2 * limits.sessions();
    }

    private synchronized void endIdleSessions() {
        Instant now = clock.instant();
        if (now.isBefore(nextSweep)) {
            return;
        }
        nextSweep = now.plus(BETWEEN_SWEEPS);
        endIdle(now.minus(ONLOOKER_IDLE), sent -> sent <= 1);
        // In a flood, onlookers will soon be idle enough, and a player who has paused should not pay for them.
        long onlookers =
                events.values().stream().filter(sent -> sent.get() <= 1).count();
        if (isFull() && onlookers < FLOOD * events.size()) {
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
