package rpsls.shell;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import java.util.Optional;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;
import rpsls.ui.Polls;

/** Keeps one part of a page in step with others: at once by push, and by a pulse in case push has stalled. */
@Component
@Scope("prototype")
public class LiveUpdates {

    private static final Duration LAST_PULSE = Duration.ofSeconds(1);

    private final ChangeListeners changes;
    private final PushSlots slots;
    private Runnable unsubscribe = () -> {};
    private Optional<Duration> pace = Optional.empty();
    private Registration pulsing = () -> {};

    LiveUpdates(ChangeListeners changes, PushSlots slots) {
        this.changes = changes;
        this.slots = slots;
    }

    /**
     * Hears of one kind of change, in place of any other. Read after this, so that no change falls between the two.
     * Without a {@link #pulse}, the browser gets what came of it with the reply to its next request.
     */
    public void listen(UI ui, Change change, Runnable onChange) {
        unsubscribe.run();
        unsubscribe = changes.subscribe(change, ui.accessLater(onChange::run, () -> {}));
    }

    /**
     * Keeps the browser within reach by push, and has it ask at this pace. With no pace, it lets the browser go quiet.
     */
    public void pulse(UI ui, Optional<Duration> wanted, Runnable onPulse) {
        if (wanted.equals(pace)) {
            return;
        }
        Registration before = pulsing;
        pace = wanted;
        pulsing = wanted.map(interval -> start(ui, interval, onPulse)).orElse(() -> {});
        before.remove();
    }

    /** Gives this tab first call on push, because it is the one in use. */
    public void favour(UI ui) {
        slots.favour(ui);
    }

    public void stop(UI ui) {
        unsubscribe.run();
        pulse(ui, Optional.empty(), () -> {});
    }

    private Registration start(UI ui, Duration interval, Runnable onPulse) {
        slots.want(ui);
        Registration polling = Polls.every(ui, interval, () -> {
            slots.review(ui);
            onPulse.run();
        });
        return () -> {
            polling.remove();
            if (slots.release(ui)) {
                Polls.repeat(ui, LAST_PULSE, () -> {
                    slots.review(ui);
                    return false;
                });
            }
        };
    }
}
