package rpsls.duel;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.communication.PushConnection;
import com.vaadin.flow.shared.communication.PushMode;
import com.vaadin.flow.spring.annotation.VaadinSessionScope;
import java.util.ArrayDeque;
import java.util.Deque;
import org.springframework.stereotype.Component;

/**
 * Decides which of a session's tabs get push. Each long poll holds one of the browser's six connections to this host,
 * so only the tabs used last have one. The others, hidden and stalled ones among them, make do with their pulse.
 */
@Component
@VaadinSessionScope
class PushSlots {

    private static final int SLOTS = 2;

    private final Deque<UI> holders = new ArrayDeque<>();

    void take(UI tab) {
        holders.remove(tab);
        holders.addLast(tab);
        tab.getPushConfiguration().setPushMode(PushMode.AUTOMATIC);
        if (holders.size() > SLOTS) {
            UI oldest = holders.getFirst();
            release(oldest);
            // Vaadin leaves hanging up to the browser. Answering its long poll frees the connection even if it is
            // frozen.
            PushConnection connection = oldest.getInternals().getPushConnection();
            if (connection != null && connection.isConnected()) {
                connection.push();
            }
        }
    }

    void release(UI tab) {
        if (holders.remove(tab) && tab.getSession() != null) {
            tab.getPushConfiguration().setPushMode(PushMode.DISABLED);
        }
    }
}
