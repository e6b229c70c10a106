package rpsls.board;

import com.vaadin.flow.dom.DomListenerRegistration;
import com.vaadin.flow.dom.Element;
import elemental.json.JsonObject;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rpsls.ui.LightButton;

/**
 * Makes one intention count once. Flow holds a second click back until the first is answered, so on the server a double
 * click looks like two deliberate ones. Each event therefore carries the time at which the browser saw it, and the
 * match and round that the board was showing.
 */
public final class DoubleClickGuard {

    static final String TIME = "event.timeStamp";
    static final String MATCH = "document.querySelector('[data-match]')?.dataset.match";
    static final String ROUNDS = "document.querySelector('[data-match]')?.dataset.rounds";

    private static final double QUIET_MILLIS = 300;

    private final Supplier<@Nullable Turn> shown;
    private double lastAccepted = Double.NEGATIVE_INFINITY;

    public DoubleClickGuard(Supplier<@Nullable Turn> shown) {
        this.shown = shown;
    }

    /** Makes a button that counts a double click once. */
    public LightButton button(String id, String text, Consumer<Turn> action) {
        LightButton button = new LightButton(id, text);
        on(button.getElement(), "click", (turn, data) -> action.accept(turn));
        return button;
    }

    /** Listens for an event, and passes it on with the board that it was meant for unless it is an accident. */
    DomListenerRegistration on(Element element, String eventType, BiConsumer<Turn, JsonObject> action) {
        return element.addEventListener(eventType, event -> {
                    Turn board = shown.get();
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

    private static boolean isFor(Turn board, JsonObject data) {
        return data.hasKey(MATCH)
                && data.get(MATCH).asString().equals(board.of())
                && data.get(ROUNDS).asString().equals(String.valueOf(board.revealed()));
    }
}
