package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import rpsls.rules.Seat;

/** The matches that each seat has won in a run of rematches. */
record Series(int hostWins, int guestWins) {

    int wins(Seat seat) {
        return seat == HOST ? hostWins : guestWins;
    }
}
