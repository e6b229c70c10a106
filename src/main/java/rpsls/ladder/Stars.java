package rpsls.ladder;

/** What a crack earns. */
final class Stars {
    static final int MOST = 3;
    private static final int THREE_BY_ROUND = 10;
    private static final int TWO_BY_ROUND = 15;

    private Stars() {}

    static int forCrackIn(int round, boolean hinted) {
        if (hinted || round > TWO_BY_ROUND) {
            return 1;
        }
        return round > THREE_BY_ROUND ? 2 : MOST;
    }
}
