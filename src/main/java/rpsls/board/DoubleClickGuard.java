package rpsls.board;

import com.vaadin.flow.dom.DomListenerRegistration;
import com.vaadin.flow.dom.Element;
import elemental.json.JsonObject;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rpsls.match.Snapshot;

/**
 * Makes one intention count once. Flow holds a second click back until the first is answered, so on the server a double
 * click looks like two deliberate ones. Each event therefore carries the time at which the browser saw it, and the
 * match and round that the board was showing.
 */
final class DoubleClickGuard {

    static final String TIME = "event.timeStamp";
    static final String MATCH = "document.getElementById('board')?.dataset.match";
    static final String ROUNDS = "document.getElementById('board')?.dataset.rounds";

    private static final double QUIET_MILLIS = 300;

    private final Supplier<@Nullable Snapshot> shown;
    private double lastAccepted = Double.NEGATIVE_INFINITY;

    DoubleClickGuard(Supplier<@Nullable Snapshot> shown) {
        this.shown = shown;
    }

    /** Listens for an event, and passes it on with the board that it was meant for unless it is an accident. */
    DomListenerRegistration on(Element element, String eventType, BiConsumer<Snapshot, JsonObject> action) {
        return element.addEventListener(eventType, event -> {
                    Snapshot board = shown.get();
                    JsonObject data = event.getEventData();
                    if (board != null && isFor(board, data) && data.getNumber(TIME) - lastAccepted >= QUIET_MILLIS) {
                        action.accept(board, data);
                        lastAccepted = data.getNumber(TIME);
                    }
                })
                .addEventData(TIME)
                .addEventData(MATCH)
                .addEventData(ROUNDS);
    }

    private static boolean isFor(Snapshot board, JsonObject data) {
        return data.hasKey(MATCH)
                && data.get(MATCH).asString().equals(board.matchId().text())
                && data.get(ROUNDS)
                        .asString()
                        .equals(String.valueOf(board.score().rounds()));
    }
}
