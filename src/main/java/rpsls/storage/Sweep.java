package rpsls.storage;

import java.time.Instant;

/** A bean that has something to clear away once it is old. {@link Sweeper} calls each of them. */
public interface Sweep {
    /** Few enough that nobody's throw waits noticeably. */
    int BATCH = 100;

    /** Deals with about a batch of what is due, and returns how many that was. */
    int deleteSome(Instant now);
}
