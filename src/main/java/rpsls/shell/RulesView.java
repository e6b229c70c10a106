package rpsls.shell;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.vaadin.lineawesome.LineAwesomeIconUrl;
import rpsls.ui.MessagePanel;

/** The rules as a page, for links. The toolbar opens them as a dialog instead. */
@Route(value = "rules", layout = MainLayout.class)
@Menu(order = 9, title = "nav.rules", icon = LineAwesomeIconUrl.BOOK_OPEN_SOLID)
@PageTitle("nav.rules")
public final class RulesView extends Div {

    RulesView() {
        addClassName("page");
        add(new Rules(Optional.empty()), MessagePanel.playLink());
    }
}
