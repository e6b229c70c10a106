package rpsls.match.tells;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.PastMatch;
import rpsls.match.PuzzleMode;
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

    private final MatchHistory history;
    private final List<PuzzleMode> puzzles;

    LatestRounds(MatchHistory history, List<PuzzleMode> puzzles) {
        this.history = history;
        this.puzzles = puzzles;
    }

    /** The matches in which a player threw last, the latest first. */
    public List<PastMatch> matchesOf(PlayerId player, Set<MatchId> leftOut) {
        return history.lastPlayed(player, MATCHES).stream()
                .filter(match -> !leftOut.contains(match.id()))
                .toList();
    }

    /** Those of some matches that show the player's own ways. */
    public List<PastMatch> withoutPuzzles(List<PastMatch> matches) {
        return matches.stream()
                .filter(match -> puzzles.stream().noneMatch(mode -> mode.owns(match)))
                .toList();
    }

    /** The latest rounds of some matches, but for puzzles, in the order of play and by variant. */
    public Map<Variant, List<Played>> played(List<PastMatch> matches) {
        Map<MatchId, PastMatch> byId = matches.stream().collect(toMap(PastMatch::id, match -> match));
        Map<MatchId, Round> lastSeen = new HashMap<>();
        Map<Variant, List<Played>> played = new EnumMap<>(Variant.class);
        for (StoredRound stored : read(withoutPuzzles(matches).stream())) {
            PastMatch match = requireNonNull(byId.get(stored.matchId()));
            Round own = stored.round().seenFrom(match.seat());
            Round before = lastSeen.put(match.id(), own);
            played.computeIfAbsent(match.variant(), first -> new ArrayList<>())
                    .add(new Played(own.host(), own.guest(), before));
        }
        return played;
    }

    /** The latest rounds of those of some matches that were against the Mind Reader, in one variant. */
    public Calls calls(List<PastMatch> matches, Variant variant) {
        return Calls.in(read(matches.stream()
                .filter(match -> match.isAgainst(OpponentKind.MIND_READER) && match.variant() == variant)));
    }

    private List<StoredRound> read(Stream<PastMatch> matches) {
        return history.latestRounds(matches.map(PastMatch::extent).toList(), ROUNDS);
    }
}
