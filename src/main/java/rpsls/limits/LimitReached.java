package rpsls.limits;

/** A player, or a network, has asked for more than its share. Nothing has changed. */
public final class LimitReached extends RuntimeException {

    private final String limit;
    private final long most;

    /** The limit is given by its name under {@code limit} in the bundles. */
    public LimitReached(String limit, long most) {
        super(limit, null, false, false); // With no stack trace it costs little, and can be thrown again.

        this.limit = limit;
        this.most = most;
    }

    public String limit() {
        return limit;
    }

    public long most() {
        return most;
    }
}
