package rpsls.match;

import java.time.Instant;
import java.util.Optional;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Slugged;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.storage.Row;

/**
 * A match in which at least one round was played, from one player's seat.
 *
 * @param mode the way to play that it belongs to
 * @param computer the opponent's slug, which is its key under {@code opponent} in the bundles; empty in a duel
 * @param friend the other person's name, if they have one
 */
public record PastMatch(
        MatchId id,
        String mode,
        Instant startedAt,
        Instant lastPlayedAt,
        Variant variant,
        Format format,
        Status status,
        Score score,
        Seat seat,
        Optional<String> computer,
        Optional<Name> friend) {

    static PastMatch read(Row row, PlayerId player) {
        StoredMatch stored = StoredMatch.read(row);
        return new PastMatch(
                stored.id(),
                stored.mode(),
                stored.createdAt(),
                row.time("last_played_at"),
                stored.match().variant(),
                stored.match().format(),
                stored.status(),
                stored.score(),
                stored.seatOf(player).orElseThrow(),
                row.optional("opponent").map(Slugged::of),
                Name.read(row));
    }

    public MatchExtent extent() {
        return new MatchExtent(id, score.rounds(), lastPlayedAt);
    }

    public Optional<Outcome> result() {
        return status.result(score, seat);
    }

    public boolean isAgainst(OpponentKind kind) {
        return computer.equals(Optional.of(kind.slug()));
    }
}
