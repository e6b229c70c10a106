package rpsls.server;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The server's limits, from the settings under {@code rpsls.limits}. */
@Component
record Limits(
        @Value("${rpsls.limits.sessions}") int sessions,
        @Value("${rpsls.limits.sessions-per-address}") int sessionsPerAddress,
        @Value("${rpsls.limits.tabs-per-session}") int tabsPerSession) {

    private static final long HEAP_FOR_THE_REST = 80L << 20;

    /** Enough for a Mind Reader and two tabs. */
    private static final long HEAP_PER_SESSION = 250L << 10;

    private static final int FEWEST_SESSIONS = 100;

    /** No number of sessions means as many as the heap can hold. */
    Limits {
        if (sessions <= 0) {
            sessions = (int) Math.max(
                    FEWEST_SESSIONS, (Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST) / HEAP_PER_SESSION);
        }
    }
}
