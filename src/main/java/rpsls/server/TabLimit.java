package rpsls.server;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinRequestInterceptor;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.WrappedHttpSession;
import com.vaadin.flow.shared.communication.PushMode;
import jakarta.servlet.http.HttpSession;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import rpsls.Settings;

/** Counts the places that tabs take, and closes the one that a session used longest ago when it has too many. */
@Component
class TabLimit implements VaadinServiceInitListener, VaadinRequestInterceptor {

    /** A tab that waits for others may hold a long poll, for which Tomcat keeps 120 KB of buffers. */
    private static final int PLACES_WHILE_WAITING = 2;

    private record Use(HttpSession session, long at, int places) {}

    private final Map<UI, Use> open = new ConcurrentHashMap<>();
    private final Settings.Limits limits;

    TabLimit(Settings settings) {
        limits = settings.limits();
    }

    int places() {
        return open.values().stream().mapToInt(Use::places).sum();
    }

    Map<HttpSession, Integer> placesBySession() {
        return open.values().stream().collect(groupingBy(Use::session, summingInt(Use::places)));
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addVaadinRequestInterceptor(this);
        event.getSource().addUIInitListener(init -> opened(init.getUI()));
    }

    private void opened(UI tab) {
        int allowed = limits.tabsPerSession();
        List<UI> others = tab.getSession().getUIs().stream()
                .filter(other -> !other.equals(tab) && !other.isClosing())
                .sorted(Comparator.comparingLong(this::lastUsed).reversed())
                .toList();
        for (int place = allowed - 1; place < others.size(); place++) {
            UI old = others.get(place);
            if (polls(old) && place < 2 * allowed) {
                old.addPollListener(poll -> putToRest(old));
            } else {
                old.close();
            }
        }
        HttpSession session = ((WrappedHttpSession) tab.getSession().getSession()).getHttpSession();
        open.put(tab, new Use(session, System.nanoTime(), 1));
        // Resynchronising fires a detach as well, but leaves the tab open.
        tab.addDetachListener(detach -> {
            if (tab.isClosing()) {
                open.remove(tab);
            }
        });
    }

    private long lastUsed(UI tab) {
        return Optional.ofNullable(open.get(tab)).map(Use::at).orElse(0L);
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
        if (tab != null) {
            open.computeIfPresent(
                    tab,
                    (same, use) -> polls(tab)
                            ? new Use(use.session(), use.at(), PLACES_WHILE_WAITING)
                            : new Use(use.session(), System.nanoTime(), 1));
        }
    }

    @Override
    public void requestStart(VaadinRequest request, VaadinResponse response) {}

    @Override
    public void handleException(
            VaadinRequest request, VaadinResponse response, VaadinSession session, Exception failure) {}
}
