package rpsls.match;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.player.PlayerId;
import rpsls.rules.Match;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/**
 * A match with its seats and its secrets. Views never get one; they get a {@link Snapshot}.
 *
 * @param version rises with every change
 * @param guest null when the computer has that seat
 */
public record StoredMatch(
        String id,
        long version,
        Instant createdAt,
        @Nullable PlayerId host,
        @Nullable PlayerId guest,
        @Nullable Computer computer,
        Match match) {

    public Optional<Seat> seatOf(PlayerId player) {
        if (player.equals(host)) {
            return Optional.of(HOST);
        }
        return player.equals(guest) ? Optional.of(GUEST) : Optional.empty();
    }

    /** What a player may see of this match, given its latest rounds. */
    public Snapshot snapshot(PlayerId viewer, List<StoredRound> latest) {
        List<Round> recent = latest.stream().map(StoredRound::round).toList();
        return new Snapshot(
                id,
                match.variant(),
                match.format(),
                match.status(),
                match.score(),
                seatOf(viewer).orElse(HOST),
                recent);
    }

    StoredMatch with(Match next) {
        return new StoredMatch(id, version, createdAt, host, guest, computer, next);
    }
}
