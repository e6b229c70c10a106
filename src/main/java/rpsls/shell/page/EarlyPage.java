package rpsls.shell.page;

import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.ui.Components;
import rpsls.ui.MessagePanel;
import rpsls.ui.Resources;

/** Makes the HTML show something at once, and fetch all that it needs side by side. */
@SpringComponent
public final class EarlyPage {
    private static final String SCRIPT =
            Resources.text("scripts/try-again.js") + Resources.text("scripts/first-screen.js");

    private final ThemeFiles theme;
    private final Bundle bundle;

    EarlyPage(ThemeFiles theme, Bundle bundle) {
        this.theme = theme;
        this.bundle = bundle;
    }

    public void fill(Document page, Component firstScreen) {
        theme.addTo(page);
        bundle.preloadIn(page);
        StaticCopy.append(page.body().appendElement("div").addClass("first-screen"), firstScreen.getElement());
        // It is shown in place of Vaadin's frame, which has nothing to load while the server is down.
        Component offline = new MessagePanel(LineAwesomeIcon.HAND_PAPER, "plain.offline", tryAgain());
        StaticCopy.append(
                page.body().appendElement("template").appendElement("div").addClass("offline"), offline.getElement());
        page.body().appendElement("noscript").appendElement("p").text(say("app.needs-scripts"));
        // The other scripts may already have been given their nonce.
        page.body()
                .appendElement("script")
                .attr("nonce", page.expectFirst("script[type=module]").attr("nonce"))
                .appendChild(new DataNode(SCRIPT));
    }

    /** A form with no action loads the same address again, where a link would go to the game's root. */
    private static Component tryAgain() {
        return new HtmlContainer("form", Components.styled(new NativeButton(say("action.try-again")), "primary"));
    }
}
