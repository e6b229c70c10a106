package rpsls;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * The settings under {@code rpsls}. Their defaults are in {@code application.properties}, and {@code docs/settings.md}
 * explains them.
 *
 * @param dataDir null unless the host has named a folder
 */
@Validated
@ConfigurationProperties(prefix = "rpsls", ignoreUnknownFields = false)
public record Settings(
        @Nullable String dataDir,
        String publicUrl,
        String imprintUrl,
        String privacyUrl,
        boolean metrics,
        @Valid Limits limits) {

    public Path dataFolder() {
        return Path.of(requireNonNullElse(dataDir, "data")).toAbsolutePath().normalize();
    }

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

        /** Enough for a tab on the heaviest page, with the copy of its last reply that Vaadin keeps. */
        private static final long HEAP_PER_SLOT = 250L << 10;

        private static final int FEWEST_SLOTS = 100;

        /** Enough for two tabs that wait for others. */
        private static final int SLOTS_PER_SESSION = 4;

        public int mostSessions() {
            return sessions > 0 ? sessions : slotsInTheHeap();
        }

        /** The room for all sessions' tabs. */
        public long slots() {
            return sessions > 0 ? (long) sessions * SLOTS_PER_SESSION : slotsInTheHeap();
        }

        private static int slotsInTheHeap() {
            return (int) Math.max(FEWEST_SLOTS, (Runtime.getRuntime().maxMemory() - HEAP_FOR_THE_REST) / HEAP_PER_SLOT);
        }
    }
}
