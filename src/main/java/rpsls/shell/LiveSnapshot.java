package rpsls.shell;

import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;

/** A snapshot that says how it can go out of date. */
public interface LiveSnapshot {
    /** What other people can still do to it, which decides how hard its page listens. */
    enum Wait {
        FOR_NOTHING,
        /** Something could happen at any time, but nobody is sitting there waiting. The page polls. */
        FOR_NEWS,
        /** The page holds a long poll for push, and polls in case that stalls. */
        FOR_A_MOVE
    }

    Wait awaits();

    /** When time alone will next change it, or {@link Instant#MAX}. */
    Instant steadyUntil();

    /** The first of some times that is still to come, for {@link #steadyUntil}. */
    static Instant soonest(Stream<Instant> times, Instant now) {
        return times.filter(now::isBefore).min(Comparator.naturalOrder()).orElse(Instant.MAX);
    }
}
