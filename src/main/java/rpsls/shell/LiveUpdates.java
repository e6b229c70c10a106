package rpsls.shell;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;
import rpsls.storage.Change;
import rpsls.storage.ChangeListeners;

/** Keeps one page in step with others: at once by push, and every few seconds by a pulse, in case push has stalled. */
@Component
@Scope("prototype")
public class LiveUpdates {

    private final ChangeListeners changes;
    private final PushSlots slots;
    private Registration running = () -> {};

    LiveUpdates(ChangeListeners changes, PushSlots slots) {
        this.changes = changes;
        this.slots = slots;
    }

    /** Follows one kind of change, in place of any other. Read after this, so that no change falls between the two. */
    public void follow(UI ui, Change change, Runnable onChange, Duration pulse, Runnable onPulse) {
        running.remove();
        Runnable unsubscribe = changes.subscribe(change, ui.accessLater(onChange::run, () -> {}));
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
