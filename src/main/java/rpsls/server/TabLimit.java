package rpsls.server;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinRequestInterceptor;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.shared.communication.PushMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import rpsls.Settings;

/** Counts the open tabs, and closes the one that a session used longest ago when it has too many. */
@Component
class TabLimit implements VaadinServiceInitListener, VaadinRequestInterceptor {

    /** What a session may still have once the server has more tabs than it has places. */
    private static final int WHEN_CROWDED = 3;

    private final Map<UI, Long> lastUsed = new ConcurrentHashMap<>();
    private final Settings.Limits limits;

    TabLimit(Settings settings) {
        limits = settings.limits();
    }

    int count() {
        return lastUsed.size();
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addVaadinRequestInterceptor(this);
        event.getSource().addUIInitListener(init -> opened(init.getUI()));
    }

    private void opened(UI tab) {
        int allowed =
                count() < limits.sessions() ? limits.tabsPerSession() : Math.min(WHEN_CROWDED, limits.tabsPerSession());
        List<UI> others = tab.getSession().getUIs().stream()
                .filter(other -> !other.equals(tab) && !other.isClosing())
                .sorted(Comparator.comparing((UI other) -> lastUsed.getOrDefault(other, 0L))
                        .reversed())
                .toList();
        for (int place = allowed - 1; place < others.size(); place++) {
            UI old = others.get(place);
            if (polls(old) && place < 2 * allowed) {
                old.addPollListener(poll -> putToRest(old));
            } else {
                old.close();
            }
        }
        lastUsed.put(tab, System.nanoTime());
        // Resynchronising fires a detach as well, but leaves the tab open.
        tab.addDetachListener(detach -> {
            if (tab.isClosing()) {
                lastUsed.remove(tab);
            }
        });
    }

    /** Closed unawares, a tab would reload at its next poll and close another. So it is first told to stop asking. */
    private static void putToRest(UI tab) {
        tab.setPollInterval(-1);
        tab.getPushConfiguration().setPushMode(PushMode.DISABLED);
        tab.getElement().setAttribute("data-resting", true);
        tab.close();
    }

    /** The requests of such a tab are no sign that anyone is using it. */
    private static boolean polls(UI tab) {
        return tab.getPollInterval() > 0;
    }

    @Override
    public void requestEnd(VaadinRequest request, VaadinResponse response, VaadinSession session) {
        UI tab = UI.getCurrent();
        if (tab != null && !polls(tab)) {
            lastUsed.replace(tab, System.nanoTime());
        }
    }

    @Override
    public void requestStart(VaadinRequest request, VaadinResponse response) {}

    @Override
    public void handleException(
            VaadinRequest request, VaadinResponse response, VaadinSession session, Exception failure) {}
}
