package rpsls.rules;

/**
 * The five weapons in ring order. Each beats those one and three steps behind it, which holds only with Spock before
 * lizard.
 */
public enum Weapon implements Slugged {
    ROCK(0),
    PAPER(1),
    SCISSORS(2),
    SPOCK(3),
    LIZARD(4);

    private final int position;

    Weapon(int position) {
        this.position = position;
    }

    /** The position on the ring, from 0. */
    public int position() {
        return position;
    }

    /** The one rule of the game. */
    public Outcome against(Weapon other) {
        int p = position;
        int c = other.position;
        return switch ((p - c + 5) % 5) {
            case 0 -> Outcome.DRAW;
            case 1, 3 -> Outcome.WIN;
            default -> Outcome.LOSS;
        };
    }
}
