package rpsls.limits;

/** A player has asked for more than one person can use. Nothing has changed. */
public final class LimitReached extends RuntimeException {

    private final int most;

    /** The limit is given by its name under {@code rpsls.limits} in the settings, and under {@code limit} in the bundles. */
    public LimitReached(String limit, int most) {
        super(limit);
        this.most = most;
    }

    public int most() {
        return most;
    }
}
