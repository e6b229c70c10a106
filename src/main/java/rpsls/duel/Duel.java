package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.time.Duration;
import java.time.Instant;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.rules.Outcome;
import rpsls.rules.Status;

/**
 * A match between two people.
 *
 * @param earlier the matches that each had won before this one, in a run of rematches
 */
record Duel(StoredMatch stored, Series earlier, RematchOffer rematch) {

    static final String MODE = "DUEL";

    private static final Duration INVITE_LIFETIME = Duration.ofDays(1);

    boolean hasLapsed(Instant now) {
        return stored.status() == Status.INVITING
                && stored.createdAt().plus(INVITE_LIFETIME).isBefore(now);
    }

    boolean hasSeatFor(PlayerId player, Instant now) {
        return stored.status() == Status.INVITING
                && !hasLapsed(now)
                && stored.seatOf(player).isEmpty();
    }

    /** The matches won, this one included once it is decided. */
    Series series() {
        Outcome forHost = stored.status().result(stored.match().score(), HOST).orElse(Outcome.DRAW);
        return new Series(
                earlier.hostWins() + (forHost == Outcome.WIN ? 1 : 0),
                earlier.guestWins() + (forHost == Outcome.LOSS ? 1 : 0));
    }
}
