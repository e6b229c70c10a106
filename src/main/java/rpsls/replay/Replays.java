package rpsls.replay;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.Matches;
import rpsls.player.PlayerId;

/** Finds the replay of a match, from the viewer's side. */
@Component
class Replays {

    private final Matches matches;
    private final MatchHistory history;
    private final List<ReplayLabels.Source> waysToPlay;

    Replays(Matches matches, MatchHistory history, List<ReplayLabels.Source> waysToPlay) {
        this.matches = matches;
        this.history = history;
        this.waysToPlay = waysToPlay;
    }

    Optional<Replay> find(MatchId id, PlayerId viewer) {
        return matches.find(id)
                .filter(stored -> stored.rounds() > 0)
                .map(stored -> stored.snapshot(viewer, List.of()))
                .flatMap(end -> waysToPlay.stream()
                        .flatMap(way -> way.labels(end).stream())
                        .findFirst()
                        .map(labels -> new Replay(history, end, labels)));
    }
}
