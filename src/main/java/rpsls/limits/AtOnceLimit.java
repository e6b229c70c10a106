package rpsls.limits;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Allows each key to hold so many of something at the same time. */
public final class AtOnceLimit {
    /** One of them, until it is closed. */
    public interface Held extends AutoCloseable {
        Held NOTHING = () -> {};

        @Override
        void close();
    }

    private final String name;
    private final int most;
    private final Map<Object, Integer> held = new ConcurrentHashMap<>();

    public AtOnceLimit(String name, int most) {
        this.name = name;
        this.most = most;
    }

    /** Takes one, or throws {@link LimitReached}. */
    public Held take(Object key) {
        Held one = () -> held.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
        if (held.merge(key, 1, Integer::sum) > most) {
            one.close();
            throw new LimitReached(name, most);
        }
        return one;
    }
}
