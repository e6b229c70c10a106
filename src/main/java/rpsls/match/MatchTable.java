package rpsls.match;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.opponent.Habit;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Match;
import rpsls.rules.Move;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The SQL of the {@code matches} table. */
@Component
class MatchTable {

    private final JdbcClient jdbc;

    MatchTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Optional<StoredMatch> find(String id) {
        return jdbc.sql("select * from matches where id = ?")
                .param(id)
                .query((row, index) -> read(row))
                .optional();
    }

    /** Reads a match and holds it until the transaction ends. A write is the one lock that both databases have. */
    Optional<StoredMatch> lock(String id) {
        return jdbc.sql("update matches set version = version + 1 where id = ? returning *")
                .param(id)
                .query((row, index) -> read(row))
                .optional();
    }

    /**
     * Locks a solo match without reading it, if a copy of it is up to date. Every change spends the computer's seal, so
     * the copy is up to date for as long as its seal is the stored one.
     */
    Optional<StoredMatch> lockIfUnchanged(StoredMatch copy) {
        return copy.openSeal()
                .filter(seal -> jdbc.sql(
                                        "update matches set version = version + 1 where id = ? and salt = ? and pending_weapon = ?")
                                .params(copy.id(), seal.salt(), seal.weapon().name())
                                .update()
                        > 0)
                .map(seal -> copy);
    }

    void insert(StoredMatch stored) {
        jdbc.sql("""
                        insert into matches (id, version, created_at, variant, format, host_id, guest_id, opponent,
                                             habit, series_host, series_guest, status, rounds, host_wins, guest_wins)
                        values (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)""")
                .params(
                        stored.id(),
                        Columns.micros(stored.createdAt()),
                        stored.match().variant().name(),
                        stored.match().format().name(),
                        Columns.text(stored.host(), PlayerId::hash),
                        Columns.text(stored.guest(), PlayerId::hash),
                        Columns.text(
                                stored.computer(), computer -> computer.kind().name()),
                        Columns.text(stored.computer(), computer -> Columns.text(computer.habit(), Habit::name)),
                        stored.series().hostWins(),
                        stored.series().guestWins(),
                        stored.match().status().name())
                .update();
        update(stored);
    }

    /** Writes what play changes. It leaves the indexed columns alone, so a throw touches no index of this table. */
    void update(StoredMatch stored) {
        Match match = stored.match();
        jdbc.sql("""
                        update matches
                        set status = ?, rounds = ?, host_wins = ?, guest_wins = ?, pending_seat = ?, pending_weapon = ?,
                            salt = ?, expectation = ?
                        where id = ?""")
                .params(
                        match.status().name(),
                        match.score().rounds(),
                        match.score().hostWins(),
                        match.score().guestWins(),
                        Columns.text(match.pending(), move -> move.seat().name()),
                        Columns.text(match.pending(), move -> move.weapon().name()),
                        Columns.text(stored.envelope(), Envelope::salt),
                        Columns.text(stored.envelope(), Envelope::expectationText),
                        stored.id())
                .update();
    }

    /** Writes what only a duel changes. */
    void updateDuel(StoredMatch stored) {
        jdbc.sql("update matches set guest_id = ?, rematch_offer = ?, rematch_id = ? where id = ?")
                .params(
                        Columns.text(stored.guest(), PlayerId::hash),
                        Columns.text(stored.series().offeredBy(), Seat::name),
                        stored.series().next(),
                        stored.id())
                .update();
    }

    List<StoredMatch> unfinishedDuels(PlayerId player) {
        return jdbc.sql("""
                        select * from matches where host_id = :player and opponent is null and status in ('INVITING', 'PLAYING')
                        union all
                        select * from matches where guest_id = :player and status = 'PLAYING'
                        order by created_at desc""")
                .param("player", player.hash())
                .query((row, index) -> read(row))
                .list();
    }

    void lockAllOf(PlayerId player) {
        jdbc.sql(
                        "update matches set version = version + 1 where (host_id = :player or guest_id = :player) and rounds = 0")
                .param("player", player.hash())
                .update();
    }

    boolean hasThrown(PlayerId player) {
        return jdbc.sql("""
                        select exists (select 1 from matches where host_id = :player and (rounds > 0 or pending_seat = 'HOST'))
                            or exists (select 1 from matches where guest_id = :player and (rounds > 0 or pending_seat = 'GUEST'))""").param("player", player.hash()).query(Boolean.class).single();
    }

    /** Deletes the matches in which this player is the only person. */
    void deleteUnshared(PlayerId player) {
        jdbc.sql("delete from matches where host_id = ? and guest_id is null")
                .param(player.hash())
                .update();
        jdbc.sql("delete from matches where guest_id = ? and host_id is null")
                .param(player.hash())
                .update();
    }

    void delete(String id) {
        jdbc.sql("delete from matches where id = ?").param(id).update();
    }

    private static StoredMatch read(ResultSet row) throws SQLException {
        Seat pendingSeat = Columns.optional(row, "pending_seat", Seat::valueOf);
        Match match = new Match(
                Variant.valueOf(row.getString("variant")),
                Format.valueOf(row.getString("format")),
                Status.valueOf(row.getString("status")),
                Columns.score(row),
                pendingSeat == null ? null : new Move(pendingSeat, Weapon.valueOf(row.getString("pending_weapon"))));
        return new StoredMatch(
                row.getString("id"),
                Columns.instant(row, "created_at"),
                Columns.optional(row, "host_id", PlayerId::new),
                Columns.optional(row, "guest_id", PlayerId::new),
                readComputer(row),
                new Series(
                        row.getInt("series_host"),
                        row.getInt("series_guest"),
                        Columns.optional(row, "rematch_offer", Seat::valueOf),
                        row.getString("rematch_id")),
                match);
    }

    private static @Nullable Computer readComputer(ResultSet row) throws SQLException {
        OpponentKind kind = Columns.optional(row, "opponent", OpponentKind::valueOf);
        return kind == null
                ? null
                : new Computer(kind, Columns.optional(row, "habit", Habit::valueOf), Envelope.read(row));
    }
}
