package rpsls.ui;

import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.say;

import java.text.Bidi;
import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.player.Name;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/** What the two sides of a board are called. The side whose seat the snapshot is for stands on the left. */
public record Names(String left, String right) {

    /** The names of a stored match as one viewer sees them. Someone who gave no name goes by their role. */
    public static Names of(Snapshot match, boolean againstComputer, Optional<Name> host, Optional<Name> guest) {
        String left = match.watching() ? host.map(Name::text).orElseGet(() -> say("side.host")) : say("side.you");
        if (againstComputer) {
            return new Names(left, say("side.computer"));
        }
        Optional<Name> other = match.seat() == HOST ? guest : host;
        return new Names(
                left, other.map(Name::text).orElseGet(() -> say(match.watching() ? "side.guest" : "side.friend")));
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

    /** Fences off a right-to-left name, so that it cannot reorder the sentence that it is put into. */
    public static String isolated(String name) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? "\u2068" + name + "\u2069" : name;
    }
}
