package rpsls.solo;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.ReplayLabels;
import rpsls.match.Snapshot;

/** How the replay of a match against the computer is labelled. */
@Component
class SoloReplays implements ReplayLabels.Source {

    private final SoloTable table;

    SoloReplays(SoloTable table) {
        this.table = table;
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match) {
        return table.find(match.matchId())
                .map(solo -> new ReplayLabels(
                        say("opponent." + solo.opponent().slug()),
                        SoloSnapshot.names(match, solo.opponent()),
                        say("replay.try"),
                        solo.settings().address()));
    }
}
