package rpsls.solo;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;

/** How the replay of a match against the computer is labelled. */
@Component
class SoloReplays implements ReplayLabels.Source {

    private final SoloTable table;

    SoloReplays(SoloTable table) {
        this.table = table;
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        String score = GameWords.score(match.score(), match.seat());
        return table.find(match.matchId())
                .map(solo -> new ReplayLabels(
                        say("opponent." + solo.opponent().slug()),
                        say("opponent." + solo.opponent().slug() + ".against", score),
                        SoloSnapshot.names(match, solo.opponent()),
                        say("beat.button", score),
                        solo.settings().address() + "&beat=" + solo.id(),
                        Optional.empty()));
    }
}
