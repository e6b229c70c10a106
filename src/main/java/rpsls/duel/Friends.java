package rpsls.duel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.StoredMatch;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Score;
import rpsls.storage.Row;
import rpsls.storage.Sql;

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

    private static final String BOTH_SEATS = BY_SEAT.formatted("host", "guest") + " union all "
            + BY_SEAT.formatted("guest", "host") + " order by created_at desc";

    /** The tally has the player in the host's place, whichever seat they had. */
    record Friend(Optional<Name> name, Score tally, MatchId latestDuel) {}

    private record Played(String friend, Optional<Name> name, StoredMatch duel) {}

    private final Sql sql;

    Friends(Sql sql) {
        this.sql = sql;
    }

    /** The most recent first. Duels that are to be left out, such as one whose ending is still unseen, count for nothing. */
    List<Friend> of(PlayerId player, Set<MatchId> leftOut) {
        Map<String, Friend> friends = new LinkedHashMap<>();
        for (Played played : sql.list(Friends::read, BOTH_SEATS, Map.of("player", player, "count", DUELS))) {
            StoredMatch duel = played.duel;
            Friend known = friends.getOrDefault(played.friend, new Friend(played.name, Score.START, duel.id()));
            Score tally = duel.status()
                    .result(duel.score(), duel.seatOf(player).orElseThrow())
                    .filter(result -> !leftOut.contains(duel.id()))
                    .map(known.tally::after)
                    .orElse(known.tally);
            friends.put(played.friend, new Friend(known.name, tally, known.latestDuel));
        }
        return List.copyOf(friends.values());
    }

    private static Played read(Row row) {
        return new Played(row.text("friend_id"), Name.read(row), StoredMatch.read(row));
    }
}
