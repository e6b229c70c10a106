package rpsls.rules;

/** How a round or a match ended for one side. */
public enum Outcome implements Slugged {
    WIN(1),
    DRAW(0),
    LOSS(-1);

    private final int points;

    Outcome(int points) {
        this.points = points;
    }

    public static Outcome of(int margin) {
        return margin == 0 ? DRAW : margin > 0 ? WIN : LOSS;
    }

    /** What this adds to wins minus losses. */
    public int points() {
        return points;
    }
}
