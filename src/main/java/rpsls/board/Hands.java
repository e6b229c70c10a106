package rpsls.board;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/** The two hands of the last round, or the one that is locked in. They repeat what the result says in words. */
final class Hands extends Div {

    private final Span left = styled(new Span(), "hand");
    private final Span right = styled(new Span(), "hand");

    Hands() {
        addClassName("hands");
        add(left, right);
    }

    void show(Snapshot snapshot, Optional<Weapon> faceUp) {
        Optional<Round> last = snapshot.lastRound().filter(round -> snapshot.locked() == null);
        Seat seat = snapshot.seat();
        attribute(right, "data-moved", snapshot.opponentMoved() ? "" : null);
        attribute(left, "data-moved", snapshot.locked() != null && faceUp.isEmpty() ? "" : null);
        attribute(left, "data-weapon", faceUp.or(() -> last.map(round -> round.weapon(seat))));
        attribute(right, "data-weapon", last.map(round -> round.weapon(seat.other())));
        attribute(this, "data-outcome", last.map(round -> round.outcome(seat)));
    }
}
