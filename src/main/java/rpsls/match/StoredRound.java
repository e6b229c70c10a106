package rpsls.match;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.Forecast;
import rpsls.rules.Round;
import rpsls.rules.Seal;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;
import rpsls.storage.Row;

/**
 * A revealed round.
 *
 * @param number counted from 1
 * @param sealed what had been stored with the first move, if that move was sealed
 */
public record StoredRound(
        MatchId matchId,
        int number,
        Instant playedAt,
        Round round,
        @Nullable SealedNotes sealed) {

    /** Reads a row of {@code rounds}. */
    public static StoredRound read(Row row) {
        return new StoredRound(
                new MatchId(row.text("match_id")),
                row.number("number"),
                row.time("played_at"),
                new Round(Weapon.valueOf(row.text("host_weapon")), Weapon.valueOf(row.text("guest_weapon"))),
                SealedNotes.read(row));
    }

    public Optional<Forecast> forecast() {
        return Optional.ofNullable(sealed).map(SealedNotes::forecast);
    }

    /** The opened seal, given the seat that moved under it. */
    public Optional<Seal> sealOf(Seat seat) {
        return Optional.ofNullable(sealed)
                .map(opened -> new Seal(matchId.text(), number, round.weapon(seat), opened.salt()));
    }

    public StoredRound withoutSeal() {
        return new StoredRound(matchId, number, playedAt, round, null);
    }

    /** Whether the computer stored what it thought of this round. */
    public boolean hasExpectation() {
        return sealed != null && sealed.expectation() != null;
    }
}
