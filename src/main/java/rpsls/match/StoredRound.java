package rpsls.match;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Round;
import rpsls.rules.Seal;

/**
 * A revealed round.
 *
 * @param number counted from 1
 * @param envelope what the computer had stored with its move; null between two people
 */
public record StoredRound(
        String matchId,
        int number,
        Instant playedAt,
        Round round,
        @Nullable Envelope envelope) {

    public Optional<Seal> seal() {
        return Optional.ofNullable(envelope).map(opened -> new Seal(matchId, number, round.guest(), opened.salt()));
    }
}
