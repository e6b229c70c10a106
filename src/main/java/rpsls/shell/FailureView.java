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
import java.time.Duration;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.storage.Outages;
import rpsls.ui.LightButton;
import rpsls.ui.MessagePanel;
import rpsls.ui.Script;

/** The page for a view that could not be built, which tries again by itself. What went wrong in detail goes to the log alone. */
@ParentLayout(MainLayout.class)
@PageTitle("failure.title")
public final class FailureView extends Div implements HasErrorParameter<Exception> {

    private static final Duration WHILE_IT_MAY_PASS = Duration.ofSeconds(5);

    /** Longer, since each try writes the fault to the log again. */
    private static final Duration AFTER_A_FAULT = Duration.ofMinutes(1);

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
        MessagePanel panel =
                new MessagePanel(LineAwesomeIcon.HAND_PAPER, say("failure.title"), text, styled(retry, "primary"));
        add(panel);
        Duration pause = Failures.isForeseen(parameter.getCaughtException()) ? WHILE_IT_MAY_PASS : AFTER_A_FAULT;
        Script.call(panel, "reloadWhenBack", (int) pause.toSeconds());
        return HttpStatusCode.INTERNAL_SERVER_ERROR.getCode();
    }
}
