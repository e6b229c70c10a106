package rpsls.match.tells;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Reads the window of matches and rounds that a player is judged by, which costs the same however long they have played. */
@Component
public class LatestRounds {

    public static final int MATCHES = 200;
    public static final int ROUNDS = 1000;

    private record Timed(Instant time, Variant variant, Played round) {}

    private final JdbcClient jdbc;
    private final MatchHistory history;

    LatestRounds(JdbcClient jdbc, MatchHistory history) {
        this.jdbc = jdbc;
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
                Round own = new Round(
                        stored.round().weapon(match.seat()),
                        stored.round().weapon(match.seat().other()));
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
        for (Iterator<PastMatch> older = matches.sorted(
                                Comparator.comparing(PastMatch::lastPlayedAt).reversed())
                        .iterator();
                older.hasNext() && room > 0; ) {
            window.addFirst(older.next());
            room -= window.getFirst().score().rounds();
        }
        PastMatch oldest = window.pollFirst();
        if (oldest == null) {
            return Stream.empty();
        }
        List<StoredRound> later = window.isEmpty()
                ? List.of()
                : jdbc.sql("select * from rounds where match_id in (:ids) order by match_id, number")
                        .param(
                                "ids",
                                window.stream().map(match -> match.id().text()).toList())
                        .query((row, index) -> StoredRound.read(row))
                        .list();
        return Stream.concat(
                history
                        .rounds(
                                oldest.id(),
                                Math.max(0, -room) + 1,
                                oldest.score().rounds())
                        .stream(),
                later.stream());
    }
}
