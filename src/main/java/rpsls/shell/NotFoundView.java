package rpsls.shell;

import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Words.say;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.server.HttpStatusCode;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.ui.MessagePanel;

/** The page for an address that leads nowhere. */
@ParentLayout(MainLayout.class)
@PageTitle("not-found.title")
public final class NotFoundView extends MessagePanel implements HasErrorParameter<NotFoundException> {

    NotFoundView() {
        super(
                LineAwesomeIcon.HAND_LIZARD,
                "not-found",
                playLink(),
                linkButton(urlOf(RulesView.class), say("nav.rules")));
    }

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<NotFoundException> parameter) {
        return HttpStatusCode.NOT_FOUND.getCode();
    }
}
