package rpsls.rules;

import static rpsls.rules.Seat.HOST;

import java.util.List;

/** The counters of a match, in which draws count as rounds, or of a run of matches. */
public record Score(int rounds, int hostWins, int guestWins) {

    public static final Score START = new Score(0, 0, 0);

    public static Score of(List<Round> rounds) {
        Score score = START;
        for (Round round : rounds) {
            score = score.after(round);
        }
        return score;
    }

    public Score after(Round round) {
        return after(round.outcome(HOST));
    }

    public Score after(Outcome forHost) {
        return switch (forHost) {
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
        return Outcome.of(margin(seat));
    }

    /** How the host has done beside the host of another match. The margin decides. */
    public Outcome against(Score toBeat) {
        return Outcome.of(margin(HOST) - toBeat.margin(HOST));
    }
}
