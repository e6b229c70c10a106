package rpsls.shell;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.server.HttpStatusCode;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.storage.Outages;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;

/** The page for a view that could not be built. What went wrong in detail goes to the log alone. */
@ParentLayout(MainLayout.class)
@PageTitle("failure.title")
public final class FailureView extends Div implements HasErrorParameter<Exception> {

    private final Failures failures;

    FailureView(Outages outages) {
        failures = new Failures(outages);
        addClassName("page");
    }

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> parameter) {
        failures.note(parameter.getCaughtException());
        String text = Failures.explain(parameter.getCaughtException());
        LightButton retry = new LightButton(
                "try-again", say("action.try-again"), event.getUI().getPage()::reload);
        removeAll();
        add(new MessagePanel(LineAwesomeIcon.HAND_PAPER, say("failure.title"), text, styled(retry, "primary")));
        return HttpStatusCode.INTERNAL_SERVER_ERROR.getCode();
    }
}
