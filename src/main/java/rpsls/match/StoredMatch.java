package rpsls.match;

import static java.util.Objects.requireNonNullElse;
import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.CollectionUtils;
import rpsls.opponent.Choice;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Score;
import rpsls.rules.Seal;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.storage.Row;

/**
 * What every match has, secrets included. Views cannot reach one; they show a {@link Snapshot}.
 *
 * @param mode the way to play that the match belongs to, and that alone may change it
 * @param host null once that player has been forgotten
 * @param guest null unless a person has that seat
 * @param sealed what goes with the pending move, if that move is sealed
 */
public record StoredMatch(
        MatchId id,
        String mode,
        Instant createdAt,
        @Nullable PlayerId host,
        @Nullable PlayerId guest,
        Match match,
        @Nullable SealedNotes sealed) {

    /**
     * Reads a row of {@code matches}. Linking two browsers can put one player in both seats. Nobody wins or loses against
     * themselves, so that match keeps its rounds and has no result.
     */
    public static StoredMatch read(Row row) {
        PlayerId host = row.optional("host_id").map(PlayerId::new).orElse(null);
        PlayerId guest = row.optional("guest_id").map(PlayerId::new).orElse(null);
        Match match = new Match(
                Variant.valueOf(row.text("variant")),
                Format.valueOf(row.text("format")),
                host != null && host.equals(guest) ? Status.ABANDONED : Status.valueOf(row.text("status")),
                new Score(row.number("rounds"), row.number("host_wins"), row.number("guest_wins")),
                row.number("run"),
                row.optional("pending_seat")
                        .map(seat -> new Move(Seat.valueOf(seat), Weapon.valueOf(row.text("pending_weapon"))))
                        .orElse(null));
        MatchId id = new MatchId(row.text("id"));
        return new StoredMatch(id, row.text("mode"), row.time("created_at"), host, guest, match, SealedNotes.read(row));
    }

    public Status status() {
        return match.status();
    }

    public Score score() {
        return match.score();
    }

    public int rounds() {
        return match.score().rounds();
    }

    /** Whether it has a round, and more to come. */
    public boolean isUnderWay() {
        return status() == Status.PLAYING && rounds() > 0;
    }

    public Optional<Seat> seatOf(PlayerId player) {
        if (player.equals(host)) {
            return Optional.of(HOST);
        }
        return player.equals(guest) ? Optional.of(GUEST) : Optional.empty();
    }

    public Optional<PlayerId> playerIn(Seat seat) {
        return Optional.ofNullable(seat == HOST ? host : guest);
    }

    /** The people who have a seat. */
    public Stream<PlayerId> players() {
        return Stream.of(Seat.values()).flatMap(seat -> playerIn(seat).stream());
    }

    /** Puts a throw to the rules, if it is a player's and is meant for the open round. Nothing is stored yet. */
    public Result<MatchChanged> play(PlayerId player, Throw thrown, Instant now) {
        Seat seat = seatOf(player).orElse(null);
        if (seat == null || !thrown.matchId().equals(id) || thrown.round() != match.openRound()) {
            return Result.refused(seat == null ? Refusal.NOT_SEATED : Refusal.STALE);
        }
        return match.move(seat, thrown.weapon())
                .map(move -> new MatchChanged(
                        with(move.next(), null),
                        move.revealed().map(round -> new StoredRound(id, thrown.round(), now, round, sealed))));
    }

    /** The match after a seat has moved first in its open round, under a seal. */
    StoredMatch seal(Seat seat, Choice choice, RandomGenerator random) {
        Match.Moved move = match.move(seat, choice.weapon()).accepted().orElseThrow();
        return with(move.next(), SealedNotes.of(choice, random));
    }

    /** Gives the free seat of an invite to a player, which starts the match. */
    public StoredMatch joinedBy(PlayerId player) {
        return new StoredMatch(id, mode, createdAt, host, player, match, sealed).withStatus(Status.PLAYING);
    }

    /** Ends the match early, which spends any pending move. */
    public StoredMatch end(Status ending) {
        return with(match.end(ending), null);
    }

    /**
     * Ends a match in a way that can be undone, or undoes that. Its pending move stays, so neither gives a second go.
     */
    public StoredMatch withStatus(Status status) {
        return with(
                new Match(match.variant(), match.format(), status, match.score(), match.run(), match.pending()),
                sealed);
    }

    /** What the other side is shown of the seals of a seat that moves first, given the latest rounds. */
    public Seals sealsOf(Seat seat, List<StoredRound> latest) {
        Move pending = match.pending();
        return new Seals(
                pending == null || sealed == null || status() != Status.PLAYING
                        ? Optional.empty()
                        : Optional.of(new Seal(id.text(), match.openRound(), pending.weapon(), sealed.salt()).hash()),
                Optional.ofNullable(CollectionUtils.lastElement(latest)).flatMap(round -> round.sealOf(seat)));
    }

    /** What a player may see of this match, given its latest rounds. */
    public Snapshot snapshot(PlayerId viewer, List<StoredRound> latest) {
        Seat seat = seatOf(viewer).orElse(null);
        Move pending = seat == null || status().isOver() ? null : match.pending();
        return new Snapshot(
                id,
                match.variant(),
                match.format(),
                match.status(),
                match.score(),
                requireNonNullElse(seat, HOST),
                seat == null,
                latest.stream().map(StoredRound::round).toList(),
                pending != null && pending.seat() == seat ? pending.weapon() : null,
                pending != null && pending.seat() != seat && sealed == null);
    }

    private StoredMatch with(Match next, @Nullable SealedNotes notes) {
        return new StoredMatch(id, mode, createdAt, host, guest, next, notes);
    }
}
