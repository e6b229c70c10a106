package rpsls;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * The settings under {@code rpsls}. Their defaults are in {@code application.properties}, and {@code docs/hosting.md}
 * explains them.
 */
@Validated
@ConfigurationProperties(prefix = "rpsls", ignoreUnknownFields = false)
public record Settings(
        String dataDir,
        String publicUrl,
        boolean metrics,
        @Valid Limits limits) {

    /** No number of sessions means as many as the heap can hold. */
    public record Limits(
            int sessions,
            @Positive int sessionsPerAddress,
            @Positive int tabsPerSession,
            @Positive int matchesPerMinute,
            @PositiveOrZero int unfinishedDuels,
            @PositiveOrZero int openRooms,
            @Positive int wrongCodesPerAddress,
            @Positive int matchesPerAddress,
            @Positive int requestsPerAddress) {

        private static final long HEAP_FOR_THE_REST = 80L << 20;

        /** Enough for a Mind Reader and two tabs. */
        private static final long HEAP_PER_SESSION = 250L << 10;

        private static final int FEWEST_SESSIONS = 100;

        public Limits {
            if (sessions <= 0) {
                long heap = Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST;
                sessions = (int) Math.max(FEWEST_SESSIONS, heap / HEAP_PER_SESSION);
            }
        }
    }
}
