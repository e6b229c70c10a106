package rpsls.privacy;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import org.springframework.stereotype.Component;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.shell.BrowserScripts;
import rpsls.shell.StatsSection;
import rpsls.ui.TitledDialog;

/** What is stored about a player, and their two ways of dealing with it: take a copy, or be forgotten. */
@Component
record YourData(Erasure erasure, PlayerCookie cookie) implements StatsSection {

    @Override
    public Section create(PlayerId player) {
        Anchor export = withId(linkButton(Export.PATH, say("data.export")), "export");
        export.getElement().setAttribute("download", true);
        export.setRouterIgnore(true);
        Button forget = withId(new Button(say("data.forget"), click -> ask(player)), "forget");
        return card(
                say("data.title"), styled(new Paragraph(say("data.stored")), "muted"), box("actions", export, forget));
    }

    private void ask(PlayerId player) {
        TitledDialog dialog = new TitledDialog(say("data.forget.title"));
        Button keep = styled(new Button(say("data.forget.no"), click -> dialog.close()), "primary");
        Button confirm =
                withId(styled(new Button(say("data.forget.yes"), click -> forget(player)), "danger"), "confirm-forget");
        dialog.add(box("stack", new Paragraph(say("data.forget.text")), box("actions", keep, confirm)));
        dialog.open();
    }

    /** With the new cookie, the next request of any tab ends the session and all that it holds. */
    private void forget(PlayerId player) {
        erasure.forget(player);
        cookie.replace(VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        BrowserScripts.reloadAllTabs();
    }
}
