package rpsls.ui;

import com.vaadin.flow.component.html.OrderedList;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** A list with an item for each of the latest rounds. */
abstract class RoundList extends OrderedList {

    private final int capacity;

    RoundList(int capacity) {
        this.capacity = capacity;
    }

    /** The markup of one {@code li}. Any text in it goes through {@link Markup#escape}. */
    abstract String item(int number, Round round, Seat seat);

    void show(Snapshot snapshot) {
        int rounds = snapshot.score().rounds();
        StringBuilder items = new StringBuilder();
        for (int number = Math.max(0, rounds - capacity) + 1; number <= rounds; number++) {
            items.append(item(number, snapshot.round(number), snapshot.seat()));
        }
        Markup.fill(this, items.toString());
    }
}
