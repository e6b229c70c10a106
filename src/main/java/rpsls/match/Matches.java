package rpsls.match;

import java.time.Clock;
import java.util.Optional;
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
import rpsls.storage.Columns;

/**
 * The one write path. Within a transaction of its own, a way to play locks a match, works out the next one, stores it,
 * and announces it if anyone else may be watching.
 */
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

    /** Stores a match in which nobody has moved yet. */
    public StoredMatch create(String mode, PlayerId host, @Nullable PlayerId guest, Match match) {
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
        return created;
    }

    /** Reads a match and holds it until the transaction ends. A write is the one lock that both databases have. */
    public Optional<StoredMatch> lock(MatchId id, String mode) {
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "A lock needs a transaction");
        return jdbc.sql("update matches set version = version + 1 where id = ? and mode = ? returning *")
                .params(id.text(), mode)
                .query((row, index) -> StoredMatch.read(row))
                .optional();
    }

    /** Locks a match and puts a throw to it. */
    public ThrowResult lockAndPlay(String mode, PlayerId player, Throw thrown) {
        StoredMatch locked = lock(thrown.matchId(), mode).orElse(null);
        return locked == null ? new ThrowResult.Refused(Refusal.STALE) : locked.play(player, thrown, clock.instant());
    }

    /** Stores a throw: the match after it, and the round that it revealed. */
    public void store(ThrowResult.Played played) {
        store(played.match());
        played.revealed().ifPresent(this::append);
    }

    /**
     * The same for a throw that was put to a copy of a match with a sealed move, which saves locking and reading it. Every
     * change replaces the seal or the status, so the copy is up to date for as long as those are the stored ones.
     *
     * @return false, with nothing stored, if it was not
     */
    public boolean storeIfUpToDate(StoredMatch copy, ThrowResult.Played played) {
        boolean upToDate = storing(played.match(), " and status = ? and salt = ? and pending_weapon = ?")
                        .param(copy.status().name())
                        .param(Columns.text(copy.sealed(), SealedNotes::salt))
                        .param(Columns.text(
                                copy.match().pending(), move -> move.weapon().name()))
                        .update()
                > 0;
        if (upToDate) {
            played.revealed().ifPresent(this::append);
        }
        return upToDate;
    }

    public void store(StoredMatch stored) {
        storing(stored, "").update();
    }

    /** Sets what play changes. It leaves the indexed columns alone, so a throw touches no index of this table. */
    private JdbcClient.StatementSpec storing(StoredMatch stored, String condition) {
        Match match = stored.match();
        return jdbc.sql("""
                        update matches
                        set status = ?, rounds = ?, host_wins = ?, guest_wins = ?, pending_seat = ?, pending_weapon = ?,
                            salt = ?, expectation = ?, forecast = ?
                        where id = ?""" + condition)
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
                        stored.id().text());
    }

    /** Gives the free seat of an invite to a player, which starts the match. */
    public void seatGuest(MatchId id, PlayerId guest) {
        jdbc.sql("update matches set guest_id = ?, status = 'PLAYING' where id = ?")
                .params(guest.hash(), id.text())
                .update();
    }

    public void delete(MatchId id) {
        jdbc.sql("delete from matches where id = ?").param(id.text()).update();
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

    /** Has every page that shows the match, on every node, read it again once this transaction has committed. */
    public void announce(MatchId id) {
        events.publishEvent(new MatchChanged(id));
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
