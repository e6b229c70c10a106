package rpsls.shell;

import com.vaadin.flow.component.UI;
import rpsls.player.ColorScheme;

/** The few things that a page has to ask of the browser itself. */
public final class BrowserScripts {

    /** A held Enter would click a button again and again. */
    private static final String IGNORE_HELD_KEYS = """
            addEventListener('keydown', e => {
              if (e.repeat && e.target.matches('vaadin-button') && ['Enter', ' '].includes(e.key)) {
                e.preventDefault();
                e.stopPropagation();
              }
            }, true)""";

    /** Vaadin's connection indicator stands outside every landmark, and Java cannot reach one of its three texts. */
    private static final String SET_UP_INDICATOR = """
            const indicator = document.querySelector('vaadin-connection-indicator');
            indicator?.setAttribute('role', 'status');
            if (indicator) indicator.onlineText = $0""";

    private static final String RELOAD_WHEN_TOLD =
            "(window.rpslsTabs = new BroadcastChannel('rpsls')).onmessage = () => location.reload()";

    private BrowserScripts() {}

    static void prepare(UI ui, ColorScheme scheme) {
        ui.getReconnectDialogConfiguration().setDialogText(ui.getTranslation("connection.reconnecting"));
        ui.getReconnectDialogConfiguration().setDialogTextGaveUp(ui.getTranslation("connection.lost"));
        ui.getPage().executeJs(SET_UP_INDICATOR, ui.getTranslation("connection.online"));
        ui.getPage().executeJs(IGNORE_HELD_KEYS);
        ui.getPage().executeJs(RELOAD_WHEN_TOLD);
        // The worker passes its query on to the offline page, which is how that page gets the player's preferences.
        ui.getPage()
                .executeJs(
                        "navigator.serviceWorker?.register($0).catch(() => {})",
                        "offline-worker.js?lang=" + ui.getLocale().toLanguageTag() + "&scheme=" + scheme.slug());
    }

    public static void reloadOtherTabs() {
        UI.getCurrent().getPage().executeJs("window.rpslsTabs?.postMessage('reload')");
    }

    /** Reloads this tab, and every other tab of the game in this browser. */
    public static void reloadAllTabs() {
        reloadOtherTabs();
        UI.getCurrent().getPage().reload();
    }

    /** The same, with this tab going to another address, below the game's root. */
    public static void reloadAllTabsAt(String address) {
        reloadOtherTabs();
        UI.getCurrent().getPage().executeJs("location.replace(new URL($0, document.baseURI))", address);
    }
}
