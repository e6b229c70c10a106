package rpsls.ui;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.html.OrderedList;
import java.util.stream.IntStream;
import rpsls.match.Snapshot;
import rpsls.rules.Round;
import rpsls.rules.Seat;

/**
 * A list with an item for each of the latest rounds. It is sent as one piece of markup: as components, the two lists
 * of a board made up half of the changes in a throw's reply.
 */
abstract class RoundList extends OrderedList {

    private final int capacity;
    private String shown = "";

    RoundList(int capacity) {
        this.capacity = capacity;
    }

    /** The markup of one {@code li}. Any text in it goes through {@link Drawing#escape}. */
    abstract String item(int number, Round round, Seat seat);

    void show(Snapshot snapshot) {
        int rounds = snapshot.score().rounds();
        String markup = IntStream.rangeClosed(Math.max(0, rounds - capacity) + 1, rounds)
                .mapToObj(number -> item(number, snapshot.round(number), snapshot.seat()))
                .collect(joining());
        if (!markup.equals(shown)) {
            shown = markup;
            getElement().setProperty("innerHTML", markup);
        }
    }
}
