package rpsls.privacy;

import static rpsls.ui.Words.say;

import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.shell.BrowserScripts;
import rpsls.shell.MainLayout;
import rpsls.ui.MessagePanel;

/** Says that it worked, and has the browser's other tabs drop what they show. */
@Route(value = "stats/forgotten", layout = MainLayout.class)
public final class ForgottenView extends MessagePanel implements HasDynamicTitle {
    ForgottenView() {
        super(LineAwesomeIcon.CHECK_SOLID, say("data.forgotten.title"), say("data.forgotten.text"), playLink());
        BrowserScripts.reloadOtherTabs();
    }

    @Override
    public String getPageTitle() {
        return say("app.page-title", say("data.forgotten.title"));
    }
}
