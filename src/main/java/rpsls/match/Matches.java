package rpsls.match;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import rpsls.player.PlayerId;
import rpsls.rules.Match;
import rpsls.rules.Refusal;
import rpsls.rules.Status;
import rpsls.storage.Columns;

/** The one write path, for every way to play. Its callers begin the transaction. */
@Component
public class Matches {

    private final JdbcClient jdbc;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final RandomGenerator random;

    Matches(JdbcClient jdbc, ApplicationEventPublisher events, Clock clock, RandomGenerator random) {
        this.jdbc = jdbc;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    public Optional<StoredMatch> find(MatchId id) {
        return jdbc.sql("select * from matches where id = ?")
                .param(id.text())
                .query((row, index) -> StoredMatch.read(row))
                .optional();
    }

    /** Stores a new match, with its first move sealed if it has one. */
    public StoredMatch create(String mode, PlayerId host, @Nullable PlayerId guest, Match match, FirstMover first) {
        StoredMatch created = new StoredMatch(MatchId.draw(random), mode, clock.instant(), host, guest, match, null);
        jdbc.sql("""
                insert into matches (id, mode, created_at, variant, format, host_id, guest_id, status,
                                     version, rounds, host_wins, guest_wins, series_host, series_guest)
                values (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0)""")
                .params(
                        created.id().text(),
                        mode,
                        Columns.micros(created.createdAt()),
                        match.variant().name(),
                        match.format().name(),
                        host.hash(),
                        Columns.text(guest, PlayerId::hash),
                        match.status().name())
                .update();
        return store(new MatchChanged(created), first).match();
    }

    /**
     * Locks a match and applies a change to it. Unless that is refused, it seals the first move of any round that has
     * opened, stores it all, and publishes {@link MatchChanged}.
     *
     * @param mode the way to play that asks, to which the matches of any other are not there
     */
    public ChangeResult change(MatchId id, String mode, FirstMover first, Function<StoredMatch, ChangeResult> change) {
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "A lock needs a transaction");
        // A write is the one lock that both databases have.
        StoredMatch locked = jdbc.sql("update matches set version = version + 1 where id = ? and mode = ? returning *")
                .params(id.text(), mode)
                .query((row, index) -> StoredMatch.read(row))
                .optional()
                .orElse(null);
        ChangeResult result = locked == null ? new ChangeResult.Refused(Refusal.STALE) : change.apply(locked);
        if (locked == null || !(result instanceof MatchChanged changed)) {
            return result;
        }
        if (locked.guest() == null && changed.match().guest() != null) {
            jdbc.sql("update matches set guest_id = ? where id = ?")
                    .params(changed.match().guest().hash(), id.text())
                    .update();
        }
        return store(changed, first);
    }

    /** For a change that is never refused, and opens no round. */
    public void change(MatchId id, String mode, UnaryOperator<StoredMatch> change) {
        change(id, mode, FirstMover.NOBODY, match -> new MatchChanged(change.apply(match)));
    }

    /** Deletes a match in which no round was played, and returns whether it was one. */
    public boolean deleteIfUnplayed(MatchId id) {
        return jdbc.sql("delete from matches where id = ? and rounds = 0")
                        .param(id.text())
                        .update()
                > 0;
    }

    /** Gives all the seats of one player to another. */
    public void reseat(PlayerId from, PlayerId to) {
        jdbc.sql("update matches set host_id = ? where host_id = ?")
                .params(to.hash(), from.hash())
                .update();
        jdbc.sql("update matches set guest_id = ? where guest_id = ?")
                .params(to.hash(), from.hash())
                .update();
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

    /** It leaves the indexed columns alone, so a throw touches no index of this table. */
    private void update(StoredMatch stored) {
        Match match = stored.match();
        jdbc.sql("""
                        update matches
                        set status = ?, rounds = ?, host_wins = ?, guest_wins = ?, pending_seat = ?, pending_weapon = ?,
                            salt = ?, expectation = ?, forecast = ?
                        where id = ?""")
                .params(
                        match.status().name(),
                        match.score().rounds(),
                        match.score().hostWins(),
                        match.score().guestWins(),
                        Columns.text(match.pending(), move -> move.seat().name()),
                        Columns.text(match.pending(), move -> move.weapon().name()),
                        Columns.text(stored.sealed(), SealedNotes::salt),
                        Columns.text(stored.sealed(), SealedNotes::expectationText),
                        Columns.text(stored.sealed(), SealedNotes::forecastText),
                        stored.id().text())
                .update();
    }

    private void append(StoredRound stored) {
        jdbc.sql("""
                insert into rounds (match_id, number, played_at, host_weapon, guest_weapon, salt, expectation, forecast)
                values (?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        stored.matchId().text(),
                        stored.number(),
                        Columns.micros(stored.playedAt()),
                        stored.round().host().name(),
                        stored.round().guest().name(),
                        Columns.text(stored.sealed(), SealedNotes::salt),
                        Columns.text(stored.sealed(), SealedNotes::expectationText),
                        Columns.text(stored.sealed(), SealedNotes::forecastText))
                .update();
    }
}
