package rpsls.server.admission;

import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import rpsls.limits.Network;

/** One session's entry in the {@link TabLedger}. */
final class SessionTabs {
    /** A tab that waits for others may hold a long poll, for which Tomcat keeps 120 KB of buffers. */
    private static final int SLOTS_WHILE_WAITING = 2;

    private final Map<Integer, Integer> slotsByTab = new ConcurrentHashMap<>();
    private final AtomicLong events = new AtomicLong();
    private final HttpSession session;
    private final Network network;
    private final Clock clock;
    private volatile Instant lastUsed;

    SessionTabs(HttpSession session, Network network, Clock clock) {
        this.session = session;
        this.network = network;
        this.clock = clock;
        lastUsed = clock.instant();
    }

    void opened(int tab) {
        slotsByTab.put(tab, 1);
        lastUsed = clock.instant();
    }

    void sentEvent(int tab, boolean waitsForOthers) {
        slotsByTab.replace(tab, waitsForOthers ? SLOTS_WHILE_WAITING : 1);
        events.incrementAndGet();
        lastUsed = clock.instant();
    }

    void closed(int tab) {
        slotsByTab.remove(tab);
    }

    /** A session outlives its last tab, and keeps a slot meanwhile. */
    int slots() {
        return Math.max(1, slotsByTab.values().stream().mapToInt(each -> each).sum());
    }

    /** Opening a page takes one event. A session that has sent more has done something. */
    boolean hasPlayed() {
        return events.get() > 1;
    }

    Instant lastUsed() {
        return lastUsed;
    }

    HttpSession session() {
        return session;
    }

    Network network() {
        return network;
    }

    void end() {
        try {
            session.invalidate();
        } catch (IllegalStateException endedMeanwhile) {
            // Its slots are free in any case.
        }
    }
}
