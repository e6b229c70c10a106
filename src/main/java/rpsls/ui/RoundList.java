package rpsls.ui;

import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/** A list with an item for each of the latest rounds. A new round adds one item and drops one, to keep replies small. */
abstract class RoundList extends OrderedList {

    private final int capacity;
    private String matchId = "";
    private int shownRounds;

    RoundList(int capacity) {
        this.capacity = capacity;
    }

    abstract void describe(ListItem item, int number, Round round, Seat seat);

    void show(Snapshot snapshot) {
        int rounds = snapshot.score().rounds();
        if (!snapshot.matchId().equals(matchId) || rounds < shownRounds) {
            removeAll();
            matchId = snapshot.matchId();
            shownRounds = 0;
        }
        for (int number = Math.max(shownRounds, rounds - capacity) + 1; number <= rounds; number++) {
            ListItem item = new ListItem();
            describe(item, number, snapshot.round(number), snapshot.seat());
            add(item);
            if (getElement().getChildCount() > capacity) {
                getElement().removeChild(0);
            }
        }
        shownRounds = rounds;
    }
}
