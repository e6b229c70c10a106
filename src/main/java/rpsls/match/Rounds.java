package rpsls.match;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.rules.Variant;

/** The revealed rounds. Anyone may read them; only {@link Matches} adds to them. */
@Component
public class Rounds {

    private final JdbcClient jdbc;

    Rounds(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The rounds of a match from one number to another, both included. */
    public List<StoredRound> between(String matchId, int first, int last) {
        return jdbc.sql("select * from rounds where match_id = ? and number between ? and ? order by number")
                .params(matchId, first, last)
                .query((row, index) -> read(row))
                .list();
    }

    /** The rounds that a board shows, up to the score that was read with the match. */
    public List<StoredRound> recent(StoredMatch stored) {
        int played = stored.match().score().rounds();
        return played == 0 ? List.of() : between(stored.id(), played - Snapshot.RECENT + 1, played);
    }

    /**
     * A player's latest rounds against the computer, oldest first. It walks back through their matches only until it
     * has enough, so its cost does not grow with their history.
     */
    public List<StoredRound> latestSolo(PlayerId player, Variant variant, int count) {
        return jdbc.sql("""
                        with latest as (
                            select id, created_at, rounds from matches
                            where host_id = :player and variant = :variant and opponent is not null and rounds > 0
                            order by created_at desc limit :count),
                        counted as (
                            select id, created_at, rounds, sum(rounds) over (order by created_at desc, id) as so_far
                            from latest)
                        select r.* from counted m
                        join rounds r on r.match_id = m.id and r.number > m.so_far - :count
                        where m.so_far - m.rounds < :count
                        order by m.so_far desc, r.number""")
                .param("player", player.hash())
                .param("variant", variant.name())
                .param("count", count)
                .query((row, index) -> read(row))
                .list();
    }

    void append(StoredRound stored) {
        jdbc.sql("""
                        insert into rounds (match_id, number, played_at, host_weapon, guest_weapon, salt, expectation)
                        values (?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        stored.matchId(),
                        stored.number(),
                        Columns.micros(stored.playedAt()),
                        stored.round().host().name(),
                        stored.round().guest().name(),
                        Columns.text(stored.envelope(), Envelope::salt),
                        Columns.text(stored.envelope(), Envelope::expectationText))
                .update();
    }

    private static StoredRound read(ResultSet row) throws SQLException {
        return new StoredRound(
                row.getString("match_id"),
                row.getInt("number"),
                Columns.instant(row, "played_at"),
                Columns.round(row),
                Envelope.read(row));
    }
}
