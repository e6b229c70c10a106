package rpsls.history;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.Columns;
import rpsls.match.Rounds;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.rules.Format;
import rpsls.rules.Round;
import rpsls.rules.Status;
import rpsls.rules.Variant;

/** Reads a player's past. Every query is bounded by a page or a window, never by the length of their history. */
@Component
class Archive {

    /** One side of the union in {@link #page}. The blanks take the player's seat, the other seat and the direction. */
    private static final String BY_SEAT = """
            select * from (
                select m.*, '%1$s' as seat, p.name from matches m left join players p on p.id = m.%2$s_id
                where m.%1$s_id = :player and m.rounds > 0 and m.created_at %3$s= :time and (m.created_at, m.id) %3$s (:time, :id)
                order by m.created_at %4$s, m.id %4$s limit :count) as %1$s_side""";

    private final JdbcClient jdbc;
    private final Rounds rounds;

    Archive(JdbcClient jdbc, Rounds rounds) {
        this.jdbc = jdbc;
        this.rounds = rounds;
    }

    /** Matches newest first, from the start or from beyond a given one. */
    List<PastMatch> newestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, true);
    }

    List<PastMatch> oldestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, false);
    }

    /** Up to so many of the latest rounds of matches that are given newest first, oldest first and by variant. */
    Map<Variant, List<Played>> latestRounds(List<PastMatch> matches, int count) {
        Deque<PastMatch> window = new ArrayDeque<>();
        int room = count;
        for (Iterator<PastMatch> older = matches.iterator(); older.hasNext() && room > 0; ) {
            window.addFirst(older.next());
            room -= window.getFirst().score().rounds();
        }
        Map<Variant, List<Played>> byVariant = new EnumMap<>(Variant.class);
        Map<String, List<Round>> byMatch = read(window, Math.max(0, -room));
        for (PastMatch match : window) {
            List<Round> asHost = byMatch.getOrDefault(match.id(), List.of()).stream()
                    .map(round -> new Round(
                            round.weapon(match.seat()),
                            round.weapon(match.seat().other())))
                    .toList();
            byVariant
                    .computeIfAbsent(match.variant(), variant -> new ArrayList<>())
                    .addAll(Played.inOrder(asHost));
        }
        return byVariant;
    }

    /** The rounds of some matches, leaving out the first few of the oldest. */
    private Map<String, List<Round>> read(Deque<PastMatch> window, int skipped) {
        Map<String, List<Round>> byMatch = new HashMap<>();
        PastMatch oldest = window.peekFirst();
        if (oldest != null) {
            byMatch.put(
                    oldest.id(),
                    rounds.between(oldest.id(), skipped + 1, oldest.score().rounds()).stream()
                            .map(StoredRound::round)
                            .toList());
        }
        if (window.size() > 1) {
            jdbc.sql(
                            "select match_id, host_weapon, guest_weapon from rounds where match_id in (:ids) order by match_id, number")
                    .param("ids", window.stream().skip(1).map(PastMatch::id).toList())
                    .query((ResultSet row) -> {
                        byMatch.computeIfAbsent(row.getString("match_id"), id -> new ArrayList<>())
                                .add(Columns.round(row));
                    });
        }
        return byMatch;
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
                .param("id", after == null ? "" : after.id())
                .param("count", count)
                .query((row, index) -> pastMatch(row))
                .list();
    }

    private static PastMatch pastMatch(ResultSet row) throws SQLException {
        return new PastMatch(
                row.getString("id"),
                Columns.instant(row, "created_at"),
                Variant.valueOf(row.getString("variant")),
                Format.valueOf(row.getString("format")),
                Status.valueOf(row.getString("status")),
                Columns.score(row),
                row.getString("seat").equals("host") ? HOST : GUEST,
                Optional.ofNullable(Columns.optional(row, "opponent", OpponentKind::valueOf)),
                Optional.ofNullable(Columns.optional(row, "name", Name::new)));
    }
}
