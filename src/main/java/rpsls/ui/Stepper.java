package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Steps through rounds at a pace that can be followed, for as long as its page is open. */
public final class Stepper {
    private static final Duration A_STEP = Duration.ofMillis(1400);

    private @Nullable Registration running;

    public Stepper(Component page) {
        page.addDetachListener(detach -> stop());
    }

    public void start(Runnable step) {
        stop();
        running = Polls.every(UI.getCurrent(), A_STEP, step);
    }

    public boolean isRunning() {
        return running != null;
    }

    public void stop() {
        if (running != null) {
            running.remove();
            running = null;
        }
    }
}
