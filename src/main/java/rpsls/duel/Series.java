package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.util.Optional;
import rpsls.rules.Outcome;
import rpsls.rules.Seat;

/** The matches that each seat has won in a run of them. */
record Series(int hostWins, int guestWins) {

    static final Series START = new Series(0, 0);

    Series after(Optional<Outcome> forHost) {
        return switch (forHost.orElse(Outcome.DRAW)) {
            case WIN -> new Series(hostWins + 1, guestWins);
            case DRAW -> this;
            case LOSS -> new Series(hostWins, guestWins + 1);
        };
    }

    int wins(Seat seat) {
        return seat == HOST ? hostWins : guestWins;
    }
}
