package rpsls.storage;

import java.time.Duration;
import java.time.Instant;

/**
 * A stretch of time in which no node could reach the database. {@link OutageWatch} publishes each once, in a
 * transaction. Whoever stores a deadline listens, and puts it off by the length unless it had passed by the beginning.
 */
public record Outage(Instant began, Instant ended) {
    public Duration length() {
        return Duration.between(began, ended);
    }
}
