package rpsls.storage;

import java.time.Instant;
import java.util.List;

/** A bean with rows that need clearing away once they are old. {@link Sweeper} takes them one at a time. */
public interface Sweep {

    /** The keys of the rows that are due, as they are stored. Nothing else is read, so no damaged row can fail this. */
    List<String> due(Instant now);

    /** Clears one row away, if it is still due: a player or another node may have got to it first. */
    void clear(String key, Instant now);
}
