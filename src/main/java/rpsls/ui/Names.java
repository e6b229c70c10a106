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

    /** Whoever watches a match against the computer learns nothing of who played it. */
    public static Names inSolo(Snapshot match) {
        return new Names(say(match.watching() ? "side.player" : "side.you"), say("side.computer"));
    }

    /** Someone who gave no name goes by their role. */
    public static Names inDuel(Snapshot match, Optional<Name> host, Optional<Name> guest) {
        if (match.watching()) {
            return new Names(orElse(host, "side.host"), orElse(guest, "side.guest"));
        }
        return new Names(say("side.you"), orElse(match.seat() == HOST ? guest : host, "side.friend"));
    }

    private static String orElse(Optional<Name> name, String roleKey) {
        return name.map(Name::text).orElseGet(() -> say(roleKey));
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
