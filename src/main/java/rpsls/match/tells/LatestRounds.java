package rpsls.match.tells;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.storage.Sql;

/** Reads the window of matches and rounds that a player is judged by, which costs the same however long they have played. */
@Component
public class LatestRounds {

    public static final int MATCHES = 200;
    public static final int ROUNDS = 1000;

    private static final Comparator<PastMatch> LAST_PLAYED_FIRST =
            Comparator.comparing(PastMatch::lastPlayedAt).reversed();

    private record Timed(Instant time, Variant variant, Played round) {}

    private final Sql sql;
    private final MatchHistory history;

    LatestRounds(Sql sql, MatchHistory history) {
        this.sql = sql;
        this.history = history;
    }

    /** A player's latest matches, newest first. */
    public List<PastMatch> matchesOf(PlayerId player, Set<MatchId> leftOut) {
        return history.newestFirst(player, null, MATCHES).stream()
                .filter(match -> !leftOut.contains(match.id()))
                .toList();
    }

    /** The latest rounds of some matches, but for puzzles, in the order that they were played and by variant. */
    public Map<Variant, List<Played>> played(List<PastMatch> matches) {
        Map<MatchId, List<StoredRound>> byMatch =
                read(matches.stream().filter(match -> !match.isPuzzle())).collect(groupingBy(StoredRound::matchId));
        List<Timed> all = new ArrayList<>();
        for (PastMatch match : matches) {
            Round before = null;
            for (StoredRound stored : byMatch.getOrDefault(match.id(), List.of())) {
                Round own = stored.round().seenFrom(match.seat());
                all.add(new Timed(stored.playedAt(), match.variant(), new Played(own.host(), own.guest(), before)));
                before = own;
            }
        }
        return all.stream()
                .sorted(Comparator.comparing(Timed::time))
                .collect(groupingBy(Timed::variant, mapping(Timed::round, toList())));
    }

    /** The latest rounds of those of some matches that were against the Mind Reader, in one variant. */
    public Calls calls(List<PastMatch> matches, Variant variant) {
        return Calls.in(read(matches.stream()
                        .filter(match -> match.isAgainst(OpponentKind.MIND_READER) && match.variant() == variant))
                .sorted(Comparator.comparing(StoredRound::playedAt))
                .toList());
    }

    /** The rounds of the matches that were played last. Of the oldest, only as many as there is room for. */
    private Stream<StoredRound> read(Stream<PastMatch> matches) {
        Deque<PastMatch> window = new ArrayDeque<>();
        int room = ROUNDS;
        for (PastMatch match : matches.sorted(LAST_PLAYED_FIRST).toList()) {
            if (room > 0) {
                window.addFirst(match);
                room -= match.score().rounds();
            }
        }
        PastMatch oldest = window.pollFirst();
        if (oldest == null) {
            return Stream.empty();
        }
        List<StoredRound> first = history.rounds(
                oldest.id(), Math.max(0, -room) + 1, oldest.score().rounds());
        List<String> ids = window.stream().map(match -> match.id().text()).toList();
        String query = "select * from rounds where match_id in (:ids) order by match_id, number";
        List<StoredRound> later = ids.isEmpty() ? List.of() : sql.list(StoredRound::read, query, Map.of("ids", ids));
        return Stream.concat(first.stream(), later.stream());
    }
}
