package rpsls.match;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.player.PlayerId;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Round;
import rpsls.rules.Seal;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/**
 * A match with its seats and its secrets. Views never read one; they draw a {@link Snapshot}.
 *
 * @param guest null while that seat is free, and when the computer has it
 */
public record StoredMatch(
        String id,
        Instant createdAt,
        @Nullable PlayerId host,
        @Nullable PlayerId guest,
        @Nullable Computer computer,
        Series series,
        Match match) {

    public boolean isDuel() {
        return computer == null;
    }

    public Optional<Seat> seatOf(PlayerId player) {
        if (player.equals(host)) {
            return Optional.of(HOST);
        }
        return player.equals(guest) ? Optional.of(GUEST) : Optional.empty();
    }

    /** What a player may see of this match, given its latest rounds. */
    public Snapshot snapshot(PlayerId viewer, List<StoredRound> latest) {
        List<Round> recent = latest.stream().map(StoredRound::round).toList();
        Optional<Seat> seat = seatOf(viewer);
        Optional<Move> pending = Optional.ofNullable(match.pending()).filter(move -> isDuel() && seat.isPresent());
        Weapon locked = pending.filter(move -> move.seat() == seat.orElseThrow())
                .map(Move::weapon)
                .orElse(null);
        return new Snapshot(
                id,
                match.variant(),
                match.format(),
                match.status(),
                match.score(),
                seat.orElse(HOST),
                seat.isEmpty(),
                recent,
                locked,
                pending.isPresent() && locked == null);
    }

    /** The seal on the computer's pending move. */
    public Optional<Seal> openSeal() {
        Move pending = match.pending();
        return pending == null
                ? Optional.empty()
                : Optional.ofNullable(envelope())
                        .map(envelope -> new Seal(id, match.openRound(), pending.weapon(), envelope.salt()));
    }

    @Nullable
    Envelope envelope() {
        return computer == null ? null : computer.envelope();
    }

    /** The match after a person's move or an early end, either of which spends the computer's seal. */
    StoredMatch with(Match next) {
        return with(next, null);
    }

    StoredMatch with(Match next, @Nullable Envelope envelope) {
        return new StoredMatch(
                id, createdAt, host, guest, computer == null ? null : computer.with(envelope), series, next);
    }

    StoredMatch with(Series next) {
        return new StoredMatch(id, createdAt, host, guest, computer, next, match);
    }

    StoredMatch joinedBy(PlayerId player) {
        return new StoredMatch(
                id, createdAt, host, player, computer, series, Match.start(match.variant(), match.format()));
    }
}
