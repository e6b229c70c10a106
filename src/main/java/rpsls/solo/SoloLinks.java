package rpsls.solo;

import static rpsls.ui.Words.say;

import java.util.Optional;
import org.springframework.stereotype.Component;
import rpsls.board.Face;
import rpsls.board.GameWords;
import rpsls.board.ReplayLabels;
import rpsls.board.SideNames;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;

/** How the replay of a match against the computer is labelled. */
@Component
class SoloLinks implements ReplayLabels.Source {
    private final SoloTable table;

    SoloLinks(SoloTable table) {
        this.table = table;
    }

    @Override
    public Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer) {
        String score = GameWords.score(match);
        return table.find(match.matchId()).map(solo -> {
            String key = "opponent." + solo.opponent().slug();
            String address = solo.settings().address() + "&beat=" + solo.id();
            SideNames names = SideNames.against(say(key), match).with(Face.of(solo.opponent()));
            return new ReplayLabels(
                    say(key),
                    say(key + ".against", score),
                    names,
                    say("beat.button", score),
                    address,
                    Optional.empty());
        });
    }
}
