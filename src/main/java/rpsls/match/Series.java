package rpsls.match;

import static rpsls.rules.Seat.HOST;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Match;
import rpsls.rules.Outcome;
import rpsls.rules.Seat;

/**
 * A duel's place in a run of rematches.
 *
 * @param hostWins matches won before this one
 * @param offeredBy who has offered a rematch
 * @param next the id of the rematch, once both want it
 */
public record Series(
        int hostWins,
        int guestWins,
        @Nullable Seat offeredBy,
        @Nullable String next) {

    static final Series NEW = new Series(0, 0, null, null);

    /** The matches that a seat has won, this one included once it is decided. */
    public int wins(Seat seat, Match match) {
        boolean won = match.status().result(match.score(), seat).equals(Optional.of(Outcome.WIN));
        return (seat == HOST ? hostWins : guestWins) + (won ? 1 : 0);
    }

    Series offer(Seat seat) {
        return new Series(hostWins, guestWins, seat, next);
    }

    Series continuedIn(String matchId) {
        return new Series(hostWins, guestWins, offeredBy, matchId);
    }
}
