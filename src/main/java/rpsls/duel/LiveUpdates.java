package rpsls.duel;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.function.SerializableRunnable;
import com.vaadin.flow.shared.Registration;
import rpsls.match.MatchChanges;
import rpsls.match.Presence;

/** Keeps one page in step with one duel: at once by push, and every few seconds by a pulse, in case push has stalled. */
final class LiveUpdates {

    private final MatchChanges changes;
    private final PushSlots slots;
    private final Runnable onChange;
    private final Runnable onPulse;

    private Registration running = () -> {};

    LiveUpdates(MatchChanges changes, PushSlots slots, Runnable onChange, Runnable onPulse) {
        this.changes = changes;
        this.slots = slots;
        this.onChange = onChange;
        this.onPulse = onPulse;
    }

    /** Follows a match, in place of any other. Read it after this, so that no change falls between the two. */
    void follow(UI ui, String matchId) {
        running.remove();
        SerializableRunnable later = ui.accessLater(onChange::run, () -> {});
        Runnable unsubscribe = changes.subscribe(matchId, later);
        Registration polling = ui.addPollListener(poll -> {
            slots.review(ui);
            onPulse.run();
        });
        running = Registration.once(() -> {
            unsubscribe.run();
            polling.remove();
        });
        ui.setPollInterval((int) Presence.PULSE.toMillis());
        slots.use(ui);
    }

    void stop(UI ui) {
        running.remove();
        ui.setPollInterval(-1);
        slots.release(ui);
    }
}
