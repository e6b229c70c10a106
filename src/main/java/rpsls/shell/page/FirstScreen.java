package rpsls.shell.page;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.RouteParameters;
import java.util.Optional;
import rpsls.player.PlayerId;

/**
 * A feature's bean that builds what one of its pages is about to show, from the page's own components. A copy goes into
 * the HTML, and is on screen while Vaadin loads. There is no session yet, and building it must change nothing.
 */
public interface FirstScreen {
    record Visit(RouteParameters route, String query, PlayerId viewer) {}

    Class<?> page();

    /** With nothing, the visitor sees the toolbar alone. */
    Optional<Component> create(Visit visit);
}
