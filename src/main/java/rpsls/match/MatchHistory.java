package rpsls.match;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.storage.Columns;

/** Reads what has been played. Every query is bounded by a page or a window, never by the length of a history. */
@Component
public class MatchHistory {

    /**
     * One side of the union in {@link #page}. The blanks take the player's seat, the other seat and the direction.
     * Someone who has both seats, after linking two browsers, has the match once, as its host.
     */
    private static final String BY_SEAT = """
            select * from (
                select m.*, p.name, (select played_at from rounds where match_id = m.id and number = m.rounds) as last_played_at
                from matches m left join players p on p.id = m.%2$s_id
                where m.%1$s_id = :player and m.rounds > 0 and m.created_at %3$s= :time and (m.created_at, m.id) %3$s (:time, :id)
                    and ('%1$s' = 'host' or m.host_id is distinct from :player)
                order by m.created_at %4$s, m.id %4$s limit :count) as %1$s_side""";

    private final JdbcClient jdbc;

    MatchHistory(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The revealed rounds of a match from one number to another, both included. */
    public List<StoredRound> rounds(MatchId id, int first, int last) {
        return jdbc.sql("select * from rounds where match_id = ? and number between ? and ? order by number")
                .params(id.text(), first, last)
                .query((row, index) -> StoredRound.read(row))
                .list();
    }

    /** The rounds that a board shows, up to the score that was read with the match. */
    public List<StoredRound> recentRounds(StoredMatch stored) {
        return stored.rounds() == 0
                ? List.of()
                : rounds(
                        stored.id(),
                        stored.rounds() - Snapshot.recentIn(stored.match().format()) + 1,
                        stored.rounds());
    }

    /** A player's matches, from the newest or from beyond a given one. */
    public List<PastMatch> newestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, true);
    }

    public List<PastMatch> oldestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, false);
    }

    private List<PastMatch> page(PlayerId player, @Nullable PastMatch after, int count, boolean newestFirst) {
        String beyond = newestFirst ? "<" : ">";
        String direction = newestFirst ? "desc" : "asc";
        long start = newestFirst ? Long.MAX_VALUE : 0;
        return jdbc.sql(BY_SEAT.formatted("host", "guest", beyond, direction)
                        + " union all " + BY_SEAT.formatted("guest", "host", beyond, direction)
                        + " order by created_at %1$s, id %1$s limit :count".formatted(direction))
                .param("player", player.hash())
                .param("time", after == null ? start : Columns.micros(after.startedAt()))
                .param("id", after == null ? "" : after.id().text())
                .param("count", count)
                .query((row, index) -> pastMatch(row, player))
                .list();
    }

    private static PastMatch pastMatch(ResultSet row, PlayerId player) throws SQLException {
        StoredMatch stored = StoredMatch.read(row);
        return new PastMatch(
                stored.id(),
                stored.createdAt(),
                Columns.instant(row, "last_played_at"),
                stored.match().variant(),
                stored.match().format(),
                stored.status(),
                stored.match().score(),
                stored.seatOf(player).orElseThrow(),
                Optional.ofNullable(row.getString("opponent")).map(Columns::slug),
                Name.stored(row.getString("name")));
    }
}
