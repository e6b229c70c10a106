package rpsls.duel;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Scope;
import org.springframework.dao.DataAccessException;
import rpsls.player.PlayerId;
import rpsls.shell.FriendsLink;
import rpsls.shell.LiveSnapshot;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.MenuBadge;
import rpsls.storage.Change;
import rpsls.ui.Cue;

/** Says on every page, in the toolbar and in the tab's title, how many duels and other games wait for the player. */
@SpringComponent
@Scope("prototype")
final class YourMove extends Span implements MenuBadge, AfterNavigationObserver {
    private final PlayerId player;
    private final DuelReader reader;
    private final List<FriendsLink> otherWays;
    private final LiveUpdates updates;
    private Set<Change> otherChanges = Set.of();
    private @Nullable Location readAt;
    private int shown;

    /** Whether the page is reading because the player has come to it, and not because something has changed. */
    private boolean opening;

    YourMove(PlayerId player, DuelReader reader, List<FriendsLink> otherWays, LiveUpdates updates) {
        this.player = player;
        this.reader = reader;
        this.otherWays = otherWays;
        this.updates = updates;
        updates.follow(this, this::changes, () -> Optional.of(show(read())), inSight -> {});
        addAttachListener(attach -> open());
        onReturnToTab(this, this::open);
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        if (event.getLocation() != readAt) {
            open();
        }
    }

    @Override
    public Class<?> page() {
        return FriendsView.class;
    }

    private void open() {
        opening = true;
        try {
            updates.refresh();
            updates.inUse();
        } catch (DataAccessException outage) {
            // The page under the toolbar says what is wrong, and a later poll reads again.
        } finally {
            opening = false;
        }
    }

    private Set<Change> changes() {
        return Stream.concat(Stream.of(DuelChange.ofAnyFor(player)), otherChanges.stream())
                .collect(Collectors.toSet());
    }

    private DuelReader.Waiting read() {
        UI ui = getUI().orElseThrow();
        readAt = ui.getActiveViewLocation();
        DuelReader.Waiting duels = reader.waiting(player);
        List<FriendsLink.Moves> others = otherWays.stream()
                .map(way -> way.movesFor(player, ui.getCurrentView()))
                .toList();
        otherChanges =
                others.stream().flatMap(moves -> moves.changes().stream()).collect(Collectors.toSet());
        return new DuelReader.Waiting(
                duels.forYou()
                        + others.stream().mapToInt(FriendsLink.Moves::waiting).sum(),
                otherChanges.isEmpty() ? duels.awaits() : LiveSnapshot.Wait.FOR_A_MOVE,
                duels.steadyUntil());
    }

    /** A duel's board has sounds of its own. */
    private boolean isDuelInSight() {
        return updates.isInSight() && getUI().orElseThrow().getCurrentView() instanceof DuelView;
    }

    private DuelReader.Waiting show(DuelReader.Waiting waiting) {
        int count = waiting.forYou();
        if (count == shown) {
            return waiting;
        }
        if (count > shown && !opening && !isDuelInSight()) {
            Cue.YOUR_MOVE.play(this);
        }
        shown = count;
        removeAll();
        if (count > 0) {
            Span spoken = styled(new Span(say("duel.your-move") + " "), "visually-hidden");
            add(withId(new Span(spoken, new Span(String.valueOf(count))), "your-move"));
        }
        findAncestor(MainLayout.class)
                .showInTitle(Optional.of(say("duel.title-waiting", count)).filter(title -> count > 0));
        return waiting;
    }
}
