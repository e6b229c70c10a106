package rpsls.match;

import java.time.Instant;
import java.util.Optional;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/**
 * A match in which at least one round was played, from one player's seat.
 *
 * @param computer empty in a duel
 * @param friend the other person's name, if they have one
 */
public record PastMatch(
        MatchId id,
        Instant startedAt,
        Instant lastPlayedAt,
        Variant variant,
        Format format,
        Status status,
        Score score,
        Seat seat,
        Optional<OpponentKind> computer,
        Optional<Name> friend) {

    public Optional<Outcome> result() {
        return status.result(score, seat);
    }
}
