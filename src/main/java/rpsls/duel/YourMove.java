package rpsls.duel;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.annotation.Scope;
import org.springframework.dao.DataAccessException;
import rpsls.player.PlayerId;
import rpsls.shell.LiveUpdates;
import rpsls.shell.MainLayout;
import rpsls.shell.MenuBadge;
import rpsls.storage.Change;

/** Says on every page, in the toolbar and in the tab's title, how many duels wait for the player. */
@SpringComponent
@Scope("prototype")
final class YourMove extends Span implements MenuBadge {
    private int shown;

    YourMove(PlayerId player, DuelReader reader, LiveUpdates updates) {
        Set<Change> changes = Set.of(DuelChange.ofAnyFor(player));
        updates.follow(this, () -> changes, () -> Optional.of(show(reader.waiting(player))), inSight -> {});
        Runnable open = () -> {
            try {
                updates.refresh();
                updates.inUse();
            } catch (DataAccessException outage) {
                // The page under the toolbar says what is wrong, and a later poll reads again.
            }
        };
        addAttachListener(attach -> open.run());
        onReturnToTab(this, open);
    }

    @Override
    public Class<?> page() {
        return FriendsView.class;
    }

    private DuelReader.Waiting show(DuelReader.Waiting waiting) {
        int count = waiting.forYou();
        if (count == shown) {
            return waiting;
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
