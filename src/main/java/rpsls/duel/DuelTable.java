package rpsls.duel;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.PlayerId;
import rpsls.rules.Seat;

/** The SQL for what only duels have. */
@Component
record DuelTable(JdbcClient jdbc) {

    Optional<Duel> find(MatchId id) {
        return jdbc.sql("select * from matches where id = ? and mode = 'DUEL'")
                .param(id.text())
                .query((row, index) -> read(row))
                .optional();
    }

    /** A player's invites, lapsed or not, and duels under way, newest first. */
    List<Duel> unfinished(PlayerId player) {
        return jdbc.sql("""
                select * from matches
                where host_id = :player and opponent is null and mode = 'DUEL' and status in ('INVITING', 'PLAYING')
                union all
                select * from matches where guest_id = :player and mode = 'DUEL' and status = 'PLAYING'
                order by created_at desc""")
                .param("player", player.hash())
                .query((row, index) -> read(row))
                .list();
    }

    void offerRematch(MatchId id, Seat by) {
        jdbc.sql("update matches set rematch_offer = ? where id = ?")
                .params(by.name(), id.text())
                .update();
    }

    void continueIn(MatchId id, MatchId next, Series series) {
        jdbc.sql("update matches set rematch_id = ? where id = ?")
                .params(next.text(), id.text())
                .update();
        jdbc.sql("update matches set series_host = ?, series_guest = ? where id = ?")
                .params(series.hostWins(), series.guestWins(), next.text())
                .update();
    }

    private static Duel read(ResultSet row) throws SQLException {
        return new Duel(
                StoredMatch.read(row), new Series(row.getInt("series_host"), row.getInt("series_guest")), rematch(row));
    }

    private static RematchOffer rematch(ResultSet row) throws SQLException {
        String next = row.getString("rematch_id");
        String by = row.getString("rematch_offer");
        if (next != null) {
            return new RematchOffer.Taken(new MatchId(next));
        }
        return by == null ? new RematchOffer.None() : new RematchOffer.Made(Seat.valueOf(by));
    }
}
