package rpsls.stats;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.StoredRound;
import rpsls.match.tells.Played;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Reads the rounds that the stats cover. */
@Component
class LatestRounds {

    private record Timed(Instant time, Variant variant, Played round) {}

    private final JdbcClient jdbc;
    private final MatchHistory history;

    LatestRounds(JdbcClient jdbc, MatchHistory history) {
        this.jdbc = jdbc;
        this.history = history;
    }

    /** Up to so many of the latest rounds of some matches, in the order that they were played and by variant. */
    Map<Variant, List<Played>> of(List<PastMatch> matches, int count) {
        Deque<PastMatch> window = new ArrayDeque<>();
        int room = count;
        for (Iterator<PastMatch> older = matches.stream()
                        .sorted(Comparator.comparing(PastMatch::lastPlayedAt).reversed())
                        .iterator();
                older.hasNext() && room > 0; ) {
            window.addFirst(older.next());
            room -= window.getFirst().score().rounds();
        }
        Map<MatchId, List<StoredRound>> byMatch =
                read(window, Math.max(0, -room)).collect(groupingBy(StoredRound::matchId));
        List<Timed> all = new ArrayList<>();
        for (PastMatch match : window) {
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
                .collect(groupingBy(Timed::variant, Collectors.mapping(Timed::round, Collectors.toList())));
    }

    /** The rounds of some matches, leaving out the first few of the oldest. */
    private Stream<StoredRound> read(Deque<PastMatch> window, int skipped) {
        List<String> whole =
                window.stream().skip(1).map(match -> match.id().text()).toList();
        List<StoredRound> later = whole.isEmpty()
                ? List.of()
                : jdbc.sql("select * from rounds where match_id in (:ids) order by match_id, number")
                        .param("ids", whole)
                        .query((row, index) -> StoredRound.read(row))
                        .list();
        return Stream.concat(
                window.stream()
                        .limit(1)
                        .flatMap(oldest -> history
                                .rounds(oldest.id(), skipped + 1, oldest.score().rounds())
                                .stream()),
                later.stream());
    }
}
