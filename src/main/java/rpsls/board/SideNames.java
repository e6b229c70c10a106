package rpsls.board;

import static rpsls.ui.Words.isolated;
import static rpsls.ui.Words.say;

import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.player.Looks;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/**
 * What the two sides of a board are called. The side whose seat the snapshot is for stands on the left.
 *
 * @param face the right side's, if that is a computer
 */
public record SideNames(String left, String right, Optional<Face> face) {

    public SideNames(String left, String right) {
        this(left, right, Optional.empty());
    }

    /** Whoever watches a match against the computer learns nothing of who played it. */
    public static SideNames against(String computer, Snapshot match) {
        return new SideNames(say(match.watching() ? "side.player" : "side.you"), computer);
    }

    public SideNames with(Face computers) {
        return new SideNames(left, right, Optional.of(computers));
    }

    /** Whether a reader could take one for the other. */
    public boolean areAlike() {
        return Looks.areAlike(left, right);
    }

    /** Why a match has a winner that its score does not explain; otherwise nothing. */
    public String earlyEnding(Snapshot match) {
        for (Seat seat : Seat.values()) {
            boolean resigned = match.status() == Status.resigned(seat);
            if (resigned || match.status() == Status.left(seat)) {
                String key = resigned ? "match.resigned" : "match.left";
                boolean own = seat == match.seat();
                return own && !match.watching() ? say(key + ".you") : say(key, isolated(own ? left : right));
            }
        }
        return "";
    }
}
