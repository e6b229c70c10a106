package rpsls.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.notification.Notification;

/** A short message over the page. It takes neither the focus nor a click. */
public final class Notice {

    private static final int MILLIS = 7000;

    private Notice() {}

    /** Shows a message in place of the one before it. */
    public static void show(String text) {
        clear();
        Notification notice = Notification.show(text, MILLIS, Notification.Position.TOP_CENTER);
        ComponentUtil.setData(UI.getCurrent(), Notification.class, notice);
    }

    /** Shows a message that goes when the component that it is about does. */
    static void showAbout(Component subject, String text) {
        show(text);
        Notification notice = ComponentUtil.getData(UI.getCurrent(), Notification.class);
        subject.addDetachListener(detach -> {
            detach.unregisterListener();
            notice.close();
        });
    }

    /** Takes away a message that no longer holds. */
    public static void clear() {
        Notification shown = ComponentUtil.getData(UI.getCurrent(), Notification.class);
        if (shown != null) {
            shown.close();
            ComponentUtil.setData(UI.getCurrent(), Notification.class, null);
        }
    }
}
