package rpsls.ui;

import static java.util.Objects.requireNonNullElseGet;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Shares a tab's one poll among its parts. It runs as often as the keenest of them wants, and each hears every poll.
 */
public final class Polls {

    private final List<Duration> wanted = new ArrayList<>();

    private Polls() {}

    public static Registration every(UI ui, Duration interval, Runnable action) {
        Polls polls = requireNonNullElseGet(ComponentUtil.getData(ui, Polls.class), Polls::new);
        ComponentUtil.setData(ui, Polls.class, polls);
        polls.wanted.add(interval);
        polls.applyTo(ui);
        Registration listener = ui.addPollListener(poll -> action.run());
        return Registration.once(() -> {
            listener.remove();
            polls.wanted.remove(interval);
            polls.applyTo(ui);
        });
    }

    private void applyTo(UI ui) {
        ui.setPollInterval(wanted.isEmpty() ? -1 : (int) Collections.min(wanted).toMillis());
    }
}
