package rpsls.match;

import rpsls.rules.Slugged;

/** A player has asked for more matches than one person can use. Nothing has changed. */
public final class LimitReached extends RuntimeException {

    public enum Limit implements Slugged {
        MATCHES_PER_MINUTE,
        UNFINISHED_DUELS
    }

    private final Limit limit;
    private final int most;

    LimitReached(Limit limit, int most) {
        super(limit + " is " + most);
        this.limit = limit;
        this.most = most;
    }

    public Limit limit() {
        return limit;
    }

    public int most() {
        return most;
    }
}
