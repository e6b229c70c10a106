package rpsls.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.storage.Sql;

/** Reads what has been played. Every query is bounded by a page or a window, never by the length of a history. */
@Component
public class MatchHistory {

    /**
     * A player's matches in one seat. The blanks take that seat, the other seat and the rest of the query. Someone who has
     * both seats, after linking two browsers, has the match once, as its host.
     */
    private static final String IN_SEAT = """
            select * from (
                select m.*, p.name, coalesce(
                    m.final_round_at, (select played_at from rounds where match_id = m.id and number = m.rounds)) as last_played_at
                from matches m left join players p on p.id = m.%2$s_id
                where m.%1$s_id = :player and m.rounds > 0 and ('%1$s' = 'host' or m.host_id is distinct from :player)
                    and %3$s) as %1$s_side""";

    private static final Comparator<StoredRound> ORDER_OF_PLAY = Comparator.comparing(StoredRound::playedAt)
            .thenComparing(round -> round.matchId().text())
            .thenComparing(StoredRound::number);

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

    /** All the rounds of a match that is being changed, with the one that the change reveals and has yet to store. */
    public List<Round> roundsAfter(MatchChanged change) {
        int stored = change.match().rounds() - (change.revealed().isPresent() ? 1 : 0);
        return Stream.concat(rounds(change.match().id(), 1, stored).stream(), change.revealed().stream())
                .map(StoredRound::round)
                .toList();
    }

    /** The rounds that a board shows. */
    public List<StoredRound> recentRounds(StoredMatch stored) {
        return latest(stored, Snapshot.recentIn(stored.match().format()));
    }

    /**
     * Up to so many of the latest rounds of some matches, in the order of play. Matches can run side by side, so it reads
     * on for as long as any of them has a round that is later than the earliest so far.
     */
    public List<StoredRound> latestRounds(List<MatchExtent> matches, int count) {
        Queue<MatchExtent> unread = new PriorityQueue<>(
                Comparator.comparing(MatchExtent::lastPlayedAt).reversed());
        unread.addAll(matches);
        List<StoredRound> latest = List.of();
        while (!unread.isEmpty()
                && (latest.size() < count
                        || unread.element().lastPlayedAt().isAfter(latest.get(0).playedAt()))) {
            List<StoredRound> read = Stream.concat(latest.stream(), takeRounds(unread, count))
                    .sorted(ORDER_OF_PLAY)
                    .toList();
            latest = read.subList(Math.max(0, read.size() - count), read.size());
        }
        return latest;
    }

    /** The matches in which a player threw last, whenever they began, the latest first. */
    public List<PastMatch> lastPlayed(PlayerId player, int count) {
        String query = inEitherSeat("m.final_round_at is null")
                + " union all "
                + inEitherSeat("m.final_round_at is not null order by m.final_round_at desc limit :count")
                + " order by last_played_at desc limit :count";
        return sql.list(row -> PastMatch.read(row, player), query, Map.of("player", player, "count", count));
    }

    /** A player's matches by when they began, from the newest or from beyond a given one. */
    public List<PastMatch> newestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, true);
    }

    public List<PastMatch> oldestFirst(PlayerId player, @Nullable PastMatch after, int count) {
        return page(player, after, count, false);
    }

    /** Takes matches off a queue until they have so many rounds, and reads those. Only the last taken can be longer. */
    private Stream<StoredRound> takeRounds(Queue<MatchExtent> unread, int count) {
        List<String> whole = new ArrayList<>();
        MatchExtent last = unread.remove();
        for (int taken = last.rounds(); taken < count && !unread.isEmpty(); taken += last.rounds()) {
            whole.add(last.id().text());
            last = unread.remove();
        }
        List<StoredRound> ofWhole = whole.isEmpty()
                ? List.of()
                : sql.list(StoredRound::read, "select * from rounds where match_id in (:ids)", Map.of("ids", whole));
        return Stream.concat(ofWhole.stream(), rounds(last.id(), last.rounds() - count + 1, last.rounds()).stream());
    }

    private List<PastMatch> page(PlayerId player, @Nullable PastMatch after, int count, boolean newestFirst) {
        String beyond = newestFirst ? "<" : ">";
        String direction = newestFirst ? "desc" : "asc";
        Object time = after != null ? after.startedAt() : newestFirst ? Long.MAX_VALUE : 0;
        String next = """
                m.created_at %1$s= :time and (m.created_at, m.id) %1$s (:time, :id)
                order by m.created_at %2$s, m.id %2$s limit :count""".formatted(beyond, direction);
        return sql.list(
                row -> PastMatch.read(row, player),
                inEitherSeat(next) + " order by created_at %1$s, id %1$s limit :count".formatted(direction),
                Map.of("player", player, "time", time, "id", after == null ? "" : after.id(), "count", count));
    }

    private static String inEitherSeat(String rest) {
        return IN_SEAT.formatted("host", "guest", rest) + " union all " + IN_SEAT.formatted("guest", "host", rest);
    }
}
