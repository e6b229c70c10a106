package rpsls.shell;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.communication.PushMode;
import com.vaadin.flow.shared.ui.Transport;
import com.vaadin.flow.theme.Theme;

/** The page that the browser gets first, before any view. */
@Theme("rpsls")
// Only pages that wait for someone switch push on. A websocket is out, because an unfinished message is buffered
// without limit.
@Push(value = PushMode.DISABLED, transport = Transport.LONG_POLLING)
public class AppShell implements AppShellConfigurator {

    /** Inline, so that the very first paint has the theme's colour even while the style sheets are on their way. */
    private static final String FIRST_PAINT = """
            html { color-scheme: light; background: #f4f3fc }
            html[data-scheme=dark] { color-scheme: dark; background: #14152e }
            @media (prefers-color-scheme: dark) { html[data-scheme=system] { color-scheme: dark; background: #14152e } }""";

    @Override
    public void configurePage(AppShellSettings settings) {
        settings.addFavIcon("icon", "icons/icon.svg", "any");
        settings.addLink("apple-touch-icon", "icons/icon-192.png");
        settings.addLink("manifest", "manifest.webmanifest");
        settings.addInlineWithContents(Inline.Position.PREPEND, FIRST_PAINT, Inline.Wrapping.STYLESHEET);
    }
}
