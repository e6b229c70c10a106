package rpsls.rules;

import static rpsls.rules.Seat.HOST;

/** The counters of a match. Draws count as rounds. */
public record Score(int rounds, int hostWins, int guestWins) {

    public static final Score START = new Score(0, 0, 0);

    public Score after(Round round) {
        return switch (round.outcome(HOST)) {
            case WIN -> new Score(rounds + 1, hostWins + 1, guestWins);
            case DRAW -> new Score(rounds + 1, hostWins, guestWins);
            case LOSS -> new Score(rounds + 1, hostWins, guestWins + 1);
        };
    }

    public int wins(Seat seat) {
        return seat == HOST ? hostWins : guestWins;
    }

    /** Wins minus losses. */
    public int margin(Seat seat) {
        return wins(seat) - wins(seat.other());
    }

    public Outcome outcome(Seat seat) {
        int margin = margin(seat);
        if (margin == 0) {
            return Outcome.DRAW;
        }
        return margin > 0 ? Outcome.WIN : Outcome.LOSS;
    }
}
