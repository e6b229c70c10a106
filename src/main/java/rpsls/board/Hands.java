package rpsls.board;

import com.vaadin.flow.component.html.Div;
import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;

/** The picture of what the result says in words: the last round acted out, or the hands of the open one. */
final class Hands extends Div {

    Hands() {
        addClassName("hands");
    }

    void show(Snapshot snapshot, SideNames names, Optional<Weapon> faceUp) {
        // The round's number makes the markup differ, so that the same pair twice running is acted twice.
        String picture = snapshot.lastRound()
                .filter(round -> snapshot.locked() == null)
                .map(round -> Act.markup(round.seenFrom(snapshot.seat())) + "<!--"
                        + snapshot.score().rounds() + "-->")
                .orElseGet(() -> openRound(snapshot, names, faceUp));
        String markup = picture + emblem(snapshot);
        // Flow sends this property even if it has not changed, and the round would be acted again.
        if (!markup.equals(getElement().getProperty("innerHTML"))) {
            getElement().setProperty("innerHTML", markup);
        }
    }

    private static String openRound(Snapshot snapshot, SideNames names, Optional<Weapon> own) {
        String left = own.map(weapon -> Act.hand(weapon, 1))
                .orElseGet(() -> closed(snapshot.locked() == null ? "ready" : "moved"));
        String right = closed(snapshot.opponentMoved() ? "moved" : names.face().isPresent() ? "face" : "ready");
        return "<div class=act>" + left + right + "</div>";
    }

    private static String closed(String state) {
        return "<span class=hand data-closed=" + state + "><i></i></span>";
    }

    /** The last round may have gone the other way, so a decided match ends on a picture of its own. */
    private static String emblem(Snapshot snapshot) {
        return snapshot.result()
                .filter(result -> result != Outcome.DRAW && !snapshot.watching())
                .map(result -> result == Outcome.WIN ? "<b class=trophy></b>" : "<b class=victor></b>")
                .orElse("");
    }
}
