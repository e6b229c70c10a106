package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.util.function.Function;

/** Ties listeners to the time that a component is on the page. */
public final class Lifecycle {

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

    /** Runs an action whenever the player comes back to this tab or window, which may have fallen behind. One a page. */
    public static void onReturnToTab(Component component, Runnable action) {
        component.getElement().addEventListener("tab-return", event -> action.run());
        component.addAttachListener(attach -> component.getElement().executeJs("""
                const tell = () => this.isConnected && !document.hidden && this.dispatchEvent(new Event('tab-return'));
                window.onfocus = document.onvisibilitychange = tell"""));
    }
}
