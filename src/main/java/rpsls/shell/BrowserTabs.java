package rpsls.shell;

import com.vaadin.flow.component.UI;
import rpsls.ui.Script;

/** Reloads the game's tabs in this browser, once it has become another player or changed its language. */
public final class BrowserTabs {
    private BrowserTabs() {}

    public static void reloadOthers() {
        Script.call(UI.getCurrent(), "reloadOtherTabs");
    }

    public static void reloadAll() {
        reloadOthers();
        UI.getCurrent().getPage().reload();
    }

    /** This tab goes to another address, below the game's root, and fires an event on that page's UI once it is live. */
    public static void reloadAllAt(String address, String event) {
        reloadOthers();
        Script.call(UI.getCurrent(), "replacePage", address, event);
    }
}
