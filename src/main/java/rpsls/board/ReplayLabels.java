package rpsls.board;

import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.player.PlayerId;

/**
 * What the page of a match says of it, and where it offers a match of the same kind.
 *
 * @param kind what it was, in a word or two
 * @param headline its score and sides, as in "7–3 against the Mind Reader"
 * @param withheld why this viewer may not see its weapons yet, if they may not
 */
public record ReplayLabels(
        String kind,
        String headline,
        SideNames names,
        String playLabel,
        String playAddress,
        Optional<String> withheld) {
    /** Each way to play has a bean that labels its own matches, and no others. */
    public interface Source {
        Optional<ReplayLabels> labels(Snapshot match, PlayerId viewer);
    }
}
