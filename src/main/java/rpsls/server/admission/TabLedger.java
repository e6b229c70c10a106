package rpsls.server.admission;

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
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import rpsls.Settings;
import rpsls.limits.Network;

/**
 * Keeps the open tabs within what the heap can hold. When it is full, a session is ended: an idle one that only looked,
 * then a long-idle one, then one of the network that holds the most. That loses nothing, because its pages reload when
 * they are next used.
 */
@Component
class TabLedger implements HttpSessionListener {
    private static final Duration ONLOOKER_IDLE = Duration.ofSeconds(30);
    private static final Duration PLAYER_IDLE = Duration.ofSeconds(90);

    /** The share of the sessions that onlookers hold in a flood. */
    private static final double FLOOD = 0.1;

    /** The margin spares those in play when the last ones in start a duel or open another tab. */
    private static final double TOO_FULL = 1.05;

    private static final Comparator<SessionTabs> LEAST_MISSED =
            Comparator.comparing(SessionTabs::hasPlayed).thenComparing(SessionTabs::lastUsed);

    private final Map<HttpSession, SessionTabs> live = new ConcurrentHashMap<>();
    private final Settings.Limits limits;
    private final Clock clock;

    TabLedger(Settings settings, Clock clock) {
        limits = settings.limits();
        this.clock = clock;
    }

    /** A session's entry. One that has none yet is charged to this network. */
    SessionTabs tabsOf(HttpSession session, Network from) {
        return live.computeIfAbsent(session, same -> new SessionTabs(session, from, clock));
    }

    @Override
    public void sessionDestroyed(HttpSessionEvent event) {
        live.remove(event.getSession());
    }

    /** Whether {@link #admit} would succeed. */
    boolean hasRoomFor(Network from) {
        return !isFull() || givingWayTo(from).isPresent();
    }

    /** Starts a session if there is room, or if another can give way. */
    boolean admit(Network from, Supplier<HttpSession> newSession) {
        Optional<SessionTabs> leaving = Optional.empty();
        synchronized (this) {
            if (isFull()) {
                leaving = givingWayTo(from).map(this::strikeOff);
                if (leaving.isEmpty()) {
                    return false;
                }
            }
            tabsOf(newSession.get(), from);
        }
        // Outside the lock, because its views may write to the database as they close.
        leaving.ifPresent(SessionTabs::end);
        return true;
    }

    /** Those who have a session are not refused another tab, or a duel, so a full server can become too full. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void shed() {
        for (Optional<SessionTabs> next = oneTooMany(); next.isPresent(); next = oneTooMany()) {
            next.get().end();
        }
    }

    private synchronized Optional<SessionTabs> oneTooMany() {
        return slots() > TOO_FULL * limits.slots()
                ? idle().or(() -> ofLargestNetwork(slotsByNetwork(), 0)).map(this::strikeOff)
                : Optional.empty();
    }

    private SessionTabs strikeOff(SessionTabs leaving) {
        live.remove(leaving.session());
        return leaving;
    }

    /** A network gives way only if it would still have as many slots as the one that asks. */
    private Optional<SessionTabs> givingWayTo(Network from) {
        return idle().or(() -> {
            Map<Network, Integer> held = slotsByNetwork();
            return ofLargestNetwork(held, held.getOrDefault(from, 0) + 2);
        });
    }

    /** In a flood, onlookers will soon be idle enough, and a player who has paused should not pay for them. */
    private Optional<SessionTabs> idle() {
        Instant now = clock.instant();
        boolean flood = live.values().stream().filter(tabs -> !tabs.hasPlayed()).count() >= FLOOD * live.size();
        return leastMissed(tabs -> tabs.hasPlayed()
                ? !flood && tabs.lastUsed().plus(PLAYER_IDLE).isBefore(now)
                : tabs.lastUsed().plus(ONLOOKER_IDLE).isBefore(now));
    }

    private Optional<SessionTabs> ofLargestNetwork(Map<Network, Integer> held, int atLeast) {
        return held.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(largest -> largest.getValue() >= atLeast)
                .flatMap(largest -> leastMissed(tabs -> tabs.network().equals(largest.getKey())));
    }

    private Optional<SessionTabs> leastMissed(Predicate<SessionTabs> among) {
        return live.values().stream().filter(among).min(LEAST_MISSED);
    }

    private boolean isFull() {
        return live.size() >= limits.mostSessions() || slots() >= limits.slots();
    }

    private int slots() {
        return live.values().stream().mapToInt(SessionTabs::slots).sum();
    }

    private Map<Network, Integer> slotsByNetwork() {
        return live.values().stream().collect(groupingBy(SessionTabs::network, summingInt(SessionTabs::slots)));
    }
}
