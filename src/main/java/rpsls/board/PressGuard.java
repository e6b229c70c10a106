package rpsls.board;

import static rpsls.ui.Components.guarded;

import com.vaadin.flow.dom.Element;
import elemental.json.JsonObject;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rpsls.ui.LightButton;

/**
 * Makes one intention count once. Flow holds a second click back until the first is answered, so on the server a double
 * click looks like two deliberate ones. Each click therefore carries the time at which the browser saw it, and the
 * match and round that the page was showing. The script does the rest, for a click that lands on another control.
 */
public final class PressGuard {
    static final String TIME = "event.timeStamp";
    static final String MATCH = "element.closest('[data-match]').dataset.match";
    static final String ROUNDS = "element.closest('[data-match]').dataset.rounds";

    private static final double BETWEEN_THROWS_MILLIS = 300;

    private final Supplier<@Nullable OpenRound> shown;
    private double lastAccepted = Double.NEGATIVE_INFINITY;

    public PressGuard(Supplier<@Nullable OpenRound> shown) {
        this.shown = shown;
    }

    /** Makes a button that ends, reveals or restarts something, and only for the round that it was pressed in. */
    public LightButton button(String id, String text, Consumer<OpenRound> action) {
        LightButton button = guarded(new LightButton(id, text));
        onClick(button.getElement(), action);
        return button;
    }

    public void onClick(Element control, Consumer<OpenRound> action) {
        listen(control, Double.NEGATIVE_INFINITY, action);
    }

    /** A weapon stays where it is from round to round, so only time tells a double click from two throws. */
    void onThrow(Element weapon, Consumer<OpenRound> action) {
        listen(weapon, BETWEEN_THROWS_MILLIS, action);
    }

    private void listen(Element control, double quietMillis, Consumer<OpenRound> action) {
        control.addEventListener("click", event -> {
                    OpenRound round = shown.get();
                    JsonObject data = event.getEventData();
                    if (round != null && isFor(round, data) && data.getNumber(TIME) - lastAccepted >= quietMillis) {
                        action.accept(round);
                        lastAccepted = data.getNumber(TIME);
                    }
                })
                .addEventData(TIME)
                .addEventData(MATCH)
                .addEventData(ROUNDS);
    }

    private static boolean isFor(OpenRound round, JsonObject data) {
        return data.hasKey(MATCH)
                && data.get(MATCH).asString().equals(round.of())
                && data.get(ROUNDS).asString().equals(String.valueOf(round.revealed()));
    }
}
