package rpsls.match;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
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
 * @param computer the opponent's slug, which is its key under {@code opponent} in the bundles; empty in a duel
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
        Optional<String> computer,
        Optional<Name> friend) {

    public Optional<Outcome> result() {
        return status.result(score, seat);
    }

    public boolean isAgainst(OpponentKind kind) {
        return computer.equals(Optional.of(kind.slug()));
    }

    /** In a puzzle the throws follow from its answer, and so say nothing of the player's own ways. */
    public boolean isPuzzle() {
        return computer.isPresent() && Stream.of(OpponentKind.values()).noneMatch(this::isAgainst);
    }
}
