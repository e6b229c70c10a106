package rpsls.server.admission;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinRequestInterceptor;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinServletRequest;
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
import rpsls.limits.Network;
import rpsls.server.Requests;

/**
 * Charges the {@link TabLedger} for each tab that Flow creates, and frees it when Flow detaches the tab. A session that
 * has too many loses the one that it used longest ago.
 */
@Component
class TabLimit implements VaadinServiceInitListener, VaadinRequestInterceptor {
    private record Use(SessionTabs entry, long at) {}

    private final Map<UI, Use> open = new ConcurrentHashMap<>();
    private final TabLedger ledger;
    private final int allowed;

    TabLimit(TabLedger ledger, Settings settings) {
        this.ledger = ledger;
        allowed = settings.limits().tabsPerSession();
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addVaadinRequestInterceptor(this);
        event.getSource().addUIInitListener(init -> opened(init.getUI()));
    }

    private void opened(UI tab) {
        makeRoomFor(tab);
        HttpSession session = ((WrappedHttpSession) tab.getSession().getSession()).getHttpSession();
        SessionTabs entry = ledger.tabsOf(session, Network.of(VaadinServletRequest.getCurrent()));
        entry.opened(tab.getUIId());
        open.put(tab, new Use(entry, System.nanoTime()));
        // Resynchronising fires a detach as well, but leaves the tab open.
        tab.addDetachListener(detach -> {
            if (tab.isClosing()) {
                open.remove(tab);
                entry.closed(tab.getUIId());
            }
        });
    }

    private void makeRoomFor(UI tab) {
        List<UI> others = tab.getSession().getUIs().stream()
                .filter(other -> !other.equals(tab) && !other.isClosing())
                .sorted(Comparator.comparingLong(this::lastUsed).reversed())
                .toList();
        for (int index = allowed - 1; index < others.size(); index++) {
            UI old = others.get(index);
            if (polls(old) && index < 2 * allowed) {
                old.addPollListener(poll -> putToRest(old));
            } else {
                old.close();
            }
        }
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
        if (tab != null && !Requests.startsTab((VaadinServletRequest) request)) {
            open.computeIfPresent(tab, (same, use) -> {
                use.entry().sentEvent(tab.getUIId(), polls(tab));
                return polls(tab) ? use : new Use(use.entry(), System.nanoTime());
            });
        }
    }

    @Override
    public void requestStart(VaadinRequest request, VaadinResponse response) {}

    @Override
    public void handleException(
            VaadinRequest request, VaadinResponse response, VaadinSession session, Exception failure) {}
}
