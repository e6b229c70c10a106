package rpsls.board;

import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.dom.Element;
import org.jspecify.annotations.Nullable;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** A list with an item for each of the latest rounds. As a match goes on, only its new rounds are sent. */
abstract class RoundList extends OrderedList {
    private final int capacity;
    private @Nullable Snapshot shown;

    RoundList(int capacity) {
        this.capacity = capacity;
    }

    abstract Element item(int number, Round round, Seat seat);

    void show(Snapshot snapshot) {
        int rounds = snapshot.score().rounds();
        int listed = shown != null && goesOn(shown, snapshot) ? shown.score().rounds() : 0;
        if (listed == 0 && getElement().getChildCount() > 0) {
            getElement().removeAllChildren();
        }
        for (int number = Math.max(listed, rounds - capacity) + 1; number <= rounds; number++) {
            getElement().appendChild(item(number, snapshot.round(number), snapshot.seat()));
        }
        while (getElement().getChildCount() > capacity) {
            getElement().removeChild(0);
        }
        shown = snapshot;
    }

    private static boolean goesOn(Snapshot before, Snapshot now) {
        return before.matchId().equals(now.matchId())
                && before.score().rounds() <= now.score().rounds();
    }
}
