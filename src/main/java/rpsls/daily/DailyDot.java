package rpsls.daily;

import static rpsls.ui.Components.attribute;
import static rpsls.ui.Lifecycle.onReturnToTab;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import org.springframework.context.annotation.Scope;
import org.springframework.dao.DataAccessException;
import rpsls.player.PlayerId;
import rpsls.shell.MenuBadge;
import rpsls.ui.BrowserZone;

/** The dot on Daily in the toolbar, until today's puzzle is done. */
@SpringComponent
@Scope("prototype")
final class DailyDot extends Span implements MenuBadge {
    DailyDot(PlayerId player, TryReader reader) {
        addClassName("dot");
        attribute(this, "role", "img");
        attribute(this, "aria-label", say("daily.dot"));
        Runnable read = () -> {
            try {
                setVisible(reader.hasPuzzleToPlay(player, BrowserZone.offset()));
            } catch (DataAccessException outage) {
                // The page under the toolbar says what is wrong.
            }
        };
        addAttachListener(attach -> {
            ComponentUtil.setData(attach.getUI(), DailyDot.class, this);
            read.run();
        });
        onReturnToTab(this, read);
    }

    /** Shows or hides this tab's dot. The puzzle's own page calls it, since it is the first to know. */
    static void show(boolean toPlay) {
        Optional.ofNullable(ComponentUtil.getData(UI.getCurrent(), DailyDot.class))
                .ifPresent(dot -> dot.setVisible(toPlay));
    }

    @Override
    public Class<?> page() {
        return DailyView.class;
    }
}
