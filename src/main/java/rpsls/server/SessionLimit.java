package rpsls.server;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.Network;

/**
 * Keeps the live sessions and their tabs within what the heap can hold. Ending one loses nothing: its page reloads when
 * it is next used. So when there is no room, idle sessions make way, onlookers before players. If none is idle, the
 * network that holds the most gives way.
 */
@Component
class SessionLimit implements HttpSessionListener {

    private static final Duration ONLOOKER_IDLE = Duration.ofSeconds(30);
    private static final Duration PLAYER_IDLE = Duration.ofSeconds(90);
    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(1);

    /** The share of the sessions that onlookers hold in a flood. */
    private static final double FLOOD = 0.1;

    /** The margin spares those in play when the last ones in start a duel or open another tab. */
    private static final double TOO_FULL = 1.05;

    /** Opening a page takes one event. A session that has sent more has done something. */
    private record Use(Network from, AtomicLong events) {}

    private final Map<HttpSession, Use> live = new ConcurrentHashMap<>();

    private final Settings.Limits limits;
    private final TabLimit tabs;
    private final Clock clock;
    private Instant nextSweep = Instant.EPOCH;

    SessionLimit(Settings settings, TabLimit tabs, Clock clock) {
        limits = settings.limits();
        this.tabs = tabs;
        this.clock = clock;
    }

    /** Whether {@link #makeRoom} would succeed. It ends no session that is in use. */
    boolean couldMakeRoom(Network from) {
        if (isFull()) {
            endIdleSessions();
        }
        return !isFull() || greedierThan(from).isPresent();
    }

    /** Makes room for one more session, if it can. */
    boolean makeRoom(Network from) {
        boolean possible = couldMakeRoom(from);
        if (possible && isFull()) {
            greedierThan(from).ifPresent(this::endLeastUsedSession);
        }
        return possible;
    }

    void add(HttpSession session, Network from) {
        live.put(session, new Use(from, new AtomicLong()));
    }

    void countEvent(HttpSession session) {
        Optional.ofNullable(live.get(session)).ifPresent(use -> use.events().incrementAndGet());
    }

    @Override
    public void sessionDestroyed(HttpSessionEvent event) {
        live.remove(event.getSession());
    }

    /** Those who have a session open more tabs without asking, so a full server can become too full. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void shed() {
        if (!isTooFull(held())) {
            return;
        }
        endIdleSessions();
        for (Map<Network, Integer> held = held(); isTooFull(held); held = held()) {
            endLeastUsedSession(greediest(held).orElseThrow().getKey());
        }
    }

    private boolean isTooFull(Map<Network, Integer> held) {
        return held.values().stream().mapToInt(places -> places).sum() > TOO_FULL * limits.places();
    }

    /** Each network's places. */
    private Map<Network, Integer> held() {
        Map<HttpSession, Integer> places = tabs.placesBySession();
        return live.entrySet().stream()
                .collect(groupingBy(
                        session -> session.getValue().from(),
                        summingInt(session -> places.getOrDefault(session.getKey(), 1))));
    }

    private static Optional<Map.Entry<Network, Integer>> greediest(Map<Network, Integer> held) {
        return held.entrySet().stream().max(Map.Entry.comparingByValue());
    }

    /** The network with the most places, if it would still have as many as this one after handing one over. */
    private Optional<Network> greedierThan(Network from) {
        Map<Network, Integer> held = held();
        return greediest(held)
                .filter(most -> most.getValue() >= held.getOrDefault(from, 0) + 2)
                .map(Map.Entry::getKey);
    }

    private void endLeastUsedSession(Network network) {
        live.entrySet().stream()
                .filter(session -> session.getValue().from().equals(network))
                .map(Map.Entry::getKey)
                .min(Comparator.comparingLong(SessionLimit::lastUsed))
                .ifPresent(this::end);
    }

    private boolean isFull() {
        return live.size() >= limits.mostSessions() || tabs.places() >= limits.places();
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
                live.values().stream().filter(use -> use.events().get() <= 1).count();
        if (isFull() && onlookers < FLOOD * live.size()) {
            endIdle(now.minus(PLAYER_IDLE), sent -> true);
        }
    }

    private void endIdle(Instant since, LongPredicate eventsSent) {
        live.forEach((session, use) -> {
            if (eventsSent.test(use.events().get()) && lastUsed(session) < since.toEpochMilli()) {
                end(session);
            }
        });
    }

    private static long lastUsed(HttpSession session) {
        try {
            return session.getLastAccessedTime();
        } catch (IllegalStateException endedMeanwhile) {
            return Long.MAX_VALUE;
        }
    }

    private void end(HttpSession session) {
        live.remove(session);
        try {
            session.invalidate();
        } catch (IllegalStateException endedMeanwhile) {
            // Its place is free in any case.
        }
    }
}
