package rpsls.duel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Outcome;
import rpsls.rules.Score;

/** The people whom a player has duelled, with the matches that each has won. */
@Component
class Friends {

    /** The tallies cover this many of the latest duels from each seat. */
    private static final int DUELS = 1000;

    private static final String BY_SEAT = """
        select * from (
            select m.*, p.id as friend_id, p.name from matches m join players p on p.id = m.%2$s_id
            where m.%1$s_id = :player and m.opponent is null and m.mode = 'DUEL' and p.id <> :player
            order by m.created_at desc limit :count) as %1$s_side""";

    /** The tally has the player in the host's place, whichever seat they had. */
    record Friend(Optional<Name> name, Score tally, MatchId latestDuel) {}

    private record Row(String friend, Optional<Name> name, MatchId id, Optional<Outcome> result) {}

    private final JdbcClient jdbc;

    Friends(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * The most recent first. Duels that are to be left out, such as one whose ending is still unseen, count for
     * nothing.
     */
    List<Friend> of(PlayerId player, Set<MatchId> leftOut) {
        Map<String, Friend> friends = new LinkedHashMap<>();
        for (Row row : duelsOf(player)) {
            Friend known = friends.getOrDefault(row.friend, new Friend(row.name, Score.START, row.id));
            Score tally = row.result
                    .filter(result -> !leftOut.contains(row.id))
                    .map(known.tally::after)
                    .orElse(known.tally);
            friends.put(row.friend, new Friend(known.name, tally, known.latestDuel));
        }
        return List.copyOf(friends.values());
    }

    private List<Row> duelsOf(PlayerId player) {
        return jdbc.sql(BY_SEAT.formatted("host", "guest") + " union all " + BY_SEAT.formatted("guest", "host")
                        + " order by created_at desc")
                .param("player", player.hash())
                .param("count", DUELS)
                .query((row, index) -> {
                    StoredMatch duel = StoredMatch.read(row);
                    return new Row(
                            row.getString("friend_id"),
                            Name.stored(row.getString("name")),
                            duel.id(),
                            duel.status()
                                    .result(
                                            duel.match().score(),
                                            duel.seatOf(player).orElseThrow()));
                })
                .list();
    }
}
