package rpsls.match;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.storage.Sql;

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

    private final Sql sql;

    MatchHistory(Sql sql) {
        this.sql = sql;
    }

    /** The revealed rounds of a match from one number to another, both included. */
    public List<StoredRound> rounds(MatchId id, int first, int last) {
        String query = "select * from rounds where match_id = ? and number between ? and ? order by number";
        return sql.list(StoredRound::read, query, id, first, last);
    }

    /** Up to so many of a match's latest rounds, as far as the score that was read with it. */
    public List<StoredRound> latest(StoredMatch match, int count) {
        return match.rounds() == 0 ? List.of() : rounds(match.id(), match.rounds() - count + 1, match.rounds());
    }

    /** The rounds that a board shows. */
    public List<StoredRound> recentRounds(StoredMatch stored) {
        return latest(stored, Snapshot.recentIn(stored.match().format()));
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
        Object time = after != null ? after.startedAt() : newestFirst ? Long.MAX_VALUE : 0;
        return sql.list(
                row -> PastMatch.read(row, player),
                BY_SEAT.formatted("host", "guest", beyond, direction)
                        + " union all " + BY_SEAT.formatted("guest", "host", beyond, direction)
                        + " order by created_at %1$s, id %1$s limit :count".formatted(direction),
                Map.of("player", player, "time", time, "id", after == null ? "" : after.id(), "count", count));
    }
}
