package rpsls.shell;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.function.SerializableRunnable;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;

/** Keeps one page in step with others: at once by push, and every few seconds by a pulse, in case push has stalled. */
public final class LiveUpdates {

    private final ChangeListeners changes;
    private final PushSlots slots;
    private final Duration pulse;
    private final Runnable onChange;
    private final Runnable onPulse;

    private Registration running = () -> {};

    public LiveUpdates(ChangeListeners changes, PushSlots slots, Duration pulse, Runnable onChange, Runnable onPulse) {
        this.changes = changes;
        this.slots = slots;
        this.pulse = pulse;
        this.onChange = onChange;
        this.onPulse = onPulse;
    }

    /** Follows one kind of change, in place of any other. Read after this, so that no change falls between the two. */
    public void follow(UI ui, Change change) {
        running.remove();
        SerializableRunnable later = ui.accessLater(onChange::run, () -> {});
        Runnable unsubscribe = changes.subscribe(change, later);
        Registration polling = ui.addPollListener(poll -> {
            slots.review(ui);
            onPulse.run();
        });
        running = Registration.once(() -> {
            unsubscribe.run();
            polling.remove();
        });
        ui.setPollInterval((int) pulse.toMillis());
        slots.use(ui);
    }

    public void stop(UI ui) {
        running.remove();
        ui.setPollInterval(-1);
        slots.release(ui);
    }
}
