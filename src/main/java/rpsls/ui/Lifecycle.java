package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.util.function.Function;

/** Ties listeners to the time that a component is on the page. */
public final class Lifecycle {

    private static final String TELL_IF_VISIBLE =
            "document.hidden || document.body.dispatchEvent(new Event('tab-return'))";

    private Lifecycle() {}

    /** Registers on every attach and removes on the detach after it. Flow's resynchronisation does both again. */
    public static void whileAttached(Component component, Function<UI, Registration> register) {
        component.addAttachListener(attach -> {
            Registration registration = register.apply(attach.getUI());
            component.addDetachListener(detach -> {
                detach.unregisterListener();
                registration.remove();
            });
        });
    }

    /** Runs an action whenever the player comes back to this tab or window, which may have fallen behind. */
    public static void onReturnToTab(Component component, Runnable action) {
        whileAttached(component, ui -> {
            ui.getPage().executeJs("window.onfocus = document.onvisibilitychange = () => " + TELL_IF_VISIBLE);
            return ui.getElement().addEventListener("tab-return", event -> action.run());
        });
    }

    /** Has the browser run those actions now, if the tab is in sight. */
    public static void returnIfVisible(UI ui) {
        ui.getPage().executeJs(TELL_IF_VISIBLE);
    }
}
