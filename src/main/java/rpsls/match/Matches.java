package rpsls.match;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import rpsls.player.PlayerId;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Refusal;
import rpsls.rules.Result;
import rpsls.rules.Status;
import rpsls.storage.Sql;

/** The one write path, for every way to play. Its callers begin the transaction. */
@Component
public class Matches {

    private final Sql sql;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;

    Matches(Sql sql, ApplicationEventPublisher events, Clock clock, RandomGenerator random) {
        this.sql = sql;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    public Optional<StoredMatch> find(MatchId id) {
        return sql.one(StoredMatch::read, "select * from matches where id = ?", id);
    }

    /** Stores a new match, with its first move sealed if it has one. */
    public StoredMatch create(String mode, PlayerId host, @Nullable PlayerId guest, Match match, FirstMover first) {
        MatchId id = MatchId.fresh(random);
        Instant now = clock.instant();
        String insert = """
                insert into matches (id, mode, created_at, variant, format, host_id, guest_id, status,
                                     version, rounds, host_wins, guest_wins, series_host, series_guest)
                values (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0)""";
        sql.update(insert, id, mode, now, match.variant(), match.format(), host, guest, match.status());
        return store(new MatchChanged(new StoredMatch(id, mode, now, host, guest, match, null)), first)
                .match();
    }

    /**
     * Locks a match and applies a change to it. Unless that is refused, it seals the first move of any round that has
     * opened, stores it all, and publishes {@link MatchChanged}.
     *
     * @param mode the way to play that asks, to which the matches of any other are not there
     */
    public Result<MatchChanged> change(
            MatchId id, String mode, FirstMover first, Function<StoredMatch, Result<MatchChanged>> change) {
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "A lock needs a transaction");
        // A write is the one lock that both databases have.
        String lock = "update matches set version = version + 1 where id = ? and mode = ? returning *";
        StoredMatch locked = sql.one(StoredMatch::read, lock, id, mode).orElse(null);
        if (locked == null) {
            return Result.refused(Refusal.STALE);
        }
        return change.apply(locked).map(changed -> {
            if (locked.guest() == null && changed.match().guest() != null) {
                sql.update(
                        "update matches set guest_id = ? where id = ?",
                        changed.match().guest(),
                        id);
            }
            MatchChanged stored = store(changed, first);
            if (stored.match().status().isOver() != locked.status().isOver()) {
                noteFinalRound(stored.match());
            }
            return stored;
        });
    }

    /** Applies a change that is never refused, and opens no round. */
    public void change(MatchId id, String mode, UnaryOperator<StoredMatch> change) {
        change(id, mode, FirstMover.NOBODY, match -> Result.of(new MatchChanged(change.apply(match))));
    }

    /** Deletes a match in which no round was played, and returns whether it was one. */
    public boolean deleteIfUnplayed(MatchId id) {
        return sql.update("delete from matches where id = ? and rounds = 0", id) > 0;
    }

    /** Gives all the seats of one player to another. */
    public void reseat(PlayerId from, PlayerId to) {
        sql.update("update matches set host_id = ? where host_id = ?", to, from);
        sql.update("update matches set guest_id = ? where guest_id = ?", to, from);
    }

    private MatchChanged store(MatchChanged changed, FirstMover first) {
        StoredMatch next = changed.match();
        if (next.status() == Status.PLAYING && next.match().pending() == null) {
            next = first.choice()
                    .apply(changed)
                    .map(choice -> changed.match().seal(first.seat(), choice, random))
                    .orElse(next);
        }
        update(next);
        changed.revealed().ifPresent(this::append);
        MatchChanged stored = new MatchChanged(next, changed.revealed());
        events.publishEvent(stored);
        return stored;
    }

    /** Notes when a match that has just ended had its last round, or takes that back for one that goes on after all. */
    private void noteFinalRound(StoredMatch match) {
        if (match.status().isOver()) {
            sql.update("""
                    update matches set final_round_at = coalesce(
                        (select played_at from rounds where match_id = matches.id and number = matches.rounds), created_at)
                    where id = ?""", match.id());
        } else {
            sql.update("update matches set final_round_at = null where id = ?", match.id());
        }
    }

    /** Stores a match's score and open round. It leaves the indexed columns alone, so a throw touches no index of this table. */
    private void update(StoredMatch stored) {
        Optional<Move> pending = Optional.ofNullable(stored.match().pending());
        Optional<SealedNotes> sealed = Optional.ofNullable(stored.sealed());
        sql.update(
                """
                        update matches
                        set status = ?, rounds = ?, host_wins = ?, guest_wins = ?, run = ?, pending_seat = ?,
                            pending_weapon = ?, locked_at = ?, salt = ?, expectation = ?, forecast = ?
                        where id = ?""",
                stored.status(),
                stored.rounds(),
                stored.score().hostWins(),
                stored.score().guestWins(),
                stored.match().run(),
                pending.map(Move::seat),
                pending.map(Move::weapon),
                pending.map(move -> clock.instant()),
                sealed.map(SealedNotes::salt),
                sealed.flatMap(SealedNotes::expectationText),
                sealed.flatMap(SealedNotes::forecastText),
                stored.id());
    }

    private void append(StoredRound stored) {
        Optional<SealedNotes> sealed = Optional.ofNullable(stored.sealed());
        sql.update(
                """
                insert into rounds (match_id, number, played_at, host_weapon, guest_weapon, salt, expectation, forecast)
                values (?, ?, ?, ?, ?, ?, ?, ?)""",
                stored.matchId(),
                stored.number(),
                stored.playedAt(),
                stored.round().host(),
                stored.round().guest(),
                sealed.map(SealedNotes::salt),
                sealed.flatMap(SealedNotes::expectationText),
                sealed.flatMap(SealedNotes::forecastText));
    }
}
