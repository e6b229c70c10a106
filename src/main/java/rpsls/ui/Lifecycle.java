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

    /** Runs an action whenever the player comes back to this tab or window, which may have fallen behind. */
    public static void onReturnToTab(Component component, Runnable action) {
        whileAttached(component, ui -> on(ui, "tab-return", action));
    }

    public static Registration onHidingTab(UI ui, Runnable action) {
        return on(ui, "tab-hide", action);
    }

    /** Has the browser say now whether the tab is in sight, which runs the one kind of action or the other. */
    public static void askIfInSight(UI ui) {
        Script.call(ui, "reportSight");
    }

    private static Registration on(UI ui, String event, Runnable action) {
        return ui.getElement().addEventListener(event, heard -> action.run()).allowInert();
    }
}
