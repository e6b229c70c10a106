package rpsls.duel;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.context.annotation.Scope;
import org.springframework.dao.DataAccessException;
import rpsls.player.PlayerId;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MenuBadge;

/**
 * Says on every page, in the toolbar and in the tab's title, how many duels wait for the player. It reads again only
 * when one of them changes, and the browser asks only while one is open.
 */
@SpringComponent
@Scope("prototype")
final class YourMove extends Span implements MenuBadge, AfterNavigationObserver {

    static final Duration PULSE = Duration.ofSeconds(10);

    private final PlayerId player;
    private final DuelReader reader;
    private final LiveUpdates updates;
    private final Clock clock;
    private int shown;
    private Instant steadyUntil = Instant.MAX;

    YourMove(PlayerId player, DuelReader reader, LiveUpdates updates, Clock clock) {
        this.player = player;
        this.reader = reader;
        this.updates = updates;
        this.clock = clock;
        whileAttached(this, ui -> {
            updates.listen(ui, new DuelListChanged(player), this::refresh);
            refresh();
            updates.favour(ui);
            return () -> updates.stop(ui);
        });
        // The reply also brings whatever another tab has changed while this one was quiet.
        onReturnToTab(this, () -> updates.favour(UI.getCurrent()));
    }

    @Override
    public Class<?> page() {
        return FriendsView.class;
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        if (shown > 0) {
            showTitle();
        }
    }

    private void refresh() {
        UI ui = getUI().orElse(null);
        if (ui == null) {
            return;
        }
        boolean open = true;
        try {
            DuelReader.Waiting waiting = reader.waiting(player);
            show(waiting.forYou());
            open = waiting.open();
            steadyUntil = waiting.steadyUntil();
        } catch (DataAccessException outage) {
            steadyUntil = Instant.MIN; // The page under the toolbar says what is wrong, and the next pulse tries again.
        }
        updates.pulse(ui, open ? Optional.of(PULSE) : Optional.empty(), () -> {
            if (clock.instant().isAfter(steadyUntil)) {
                refresh();
            }
        });
    }

    private void show(int count) {
        if (count == shown) {
            return;
        }
        shown = count;
        removeAll();
        if (count > 0) {
            add(withId(
                    new Span(
                            styled(new Span(say("duel.your-move") + " "), "visually-hidden"),
                            new Span(String.valueOf(count))),
                    "your-move"));
        }
        showTitle();
    }

    /** Last of all, because the router sets the view's own title after every observer has run. */
    private void showTitle() {
        getUI().ifPresent(ui -> ui.beforeClientResponse(this, context -> {
            if (ui.getCurrentView() instanceof HasDynamicTitle view) {
                ui.getPage().setTitle(shown == 0 ? view.getPageTitle() : getTranslation("duel.title-waiting", shown));
            }
        }));
    }
}
