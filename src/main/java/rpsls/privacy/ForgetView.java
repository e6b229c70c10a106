package rpsls.privacy;

import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.shell.MainLayout;
import rpsls.shell.SessionPlayer;
import rpsls.ui.MessagePanel;

/** Asks whether to forget the player. The answer goes as a plain form, which needs no session. */
@Route(value = "stats/forget", layout = MainLayout.class)
@PageTitle("data.forget")
public final class ForgetView extends MessagePanel {
    ForgetView() {
        super(
                LineAwesomeIcon.ERASER_SOLID,
                "data.forget",
                styled(linkButton("stats", say("data.forget.no")), "primary"),
                form());
    }

    private static Component form() {
        NativeButton confirm =
                withId(guarded(styled(new NativeButton(say("data.forget.yes")), "danger")), "confirm-forget");
        confirm.getElement()
                .setAttribute("name", "token")
                .setAttribute("value", Forgetting.tokenOf(SessionPlayer.browser()));
        HtmlContainer form = new HtmlContainer("form", confirm);
        form.getElement().setAttribute("method", "post").setAttribute("action", Forgetting.PATH);
        return form;
    }
}
