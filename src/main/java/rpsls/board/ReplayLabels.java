package rpsls.board;

import java.util.Optional;
import rpsls.match.Snapshot;

/** What a replay calls a match and its sides, and where it offers a match of the same kind. */
public record ReplayLabels(String title, SideNames names, String playLabel, String playAddress) {

    /** Each way to play has a bean that labels its own matches, and no others. */
    public interface Source {
        Optional<ReplayLabels> labels(Snapshot match);
    }
}
