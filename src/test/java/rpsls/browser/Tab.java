package rpsls.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.List;

/** A browser tab, with the things that a player does in it. */
record Tab(Page page) {

    /** Not the static copy that comes before it. */
    static final String LIVE = "body:not(:has(.first-screen)) main > *";

    /** Longer than the time within which the game takes a second click for an accident. */
    private static final int DELIBERATE_MILLIS = 320;

    /** The game goes by the time stamps of events, so moving those on is as good as waiting. */
    static final String MOVABLE_CLOCK = """
            window.skipped = 0;
            const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
            Object.defineProperty(Event.prototype, 'timeStamp', {get() { return stamp.call(this) + skipped; }})""";

    static Tab open(BrowserContext player, String url) {
        Tab tab = new Tab(player.newPage());
        tab.page.navigate(url);
        tab.waitFor(LIVE);
        return tab;
    }

    void waitFor(String selector) {
        page.locator(selector).first().waitFor();
    }

    void waitForText(String text) {
        page.getByText(text)
                .filter(new Locator.FilterOptions().setVisible(true))
                .first()
                .waitFor();
    }

    /**
     * Waits until the browser keeps the offline page in a language. Which worker serves it makes no difference, and
     * Chromium may leave a new one waiting for five minutes.
     */
    void waitForOfflinePage(String language) {
        page.waitForCondition(() -> language.equals(page.evaluate("""
                async () => {
                  await navigator.serviceWorker.ready;
                  return (await (await caches.match('offline.html'))?.text())?.match(/lang="(.*?)"/)[1];
                }""")));
    }

    String text(String selector) {
        return page.locator(selector).textContent();
    }

    String hook(String name) {
        return page.getAttribute("#board, #room", "data-" + name);
    }

    int rounds() {
        return Integer.parseInt(hook("rounds"));
    }

    void waitForRounds(int rounds) {
        waitFor("[data-rounds='" + rounds + "']");
    }

    String score() {
        return text("#your-score") + ":" + text("#opponent-score");
    }

    String focused() {
        return (String) page.evaluate("document.activeElement.id");
    }

    void pause() {
        page.evaluate("millis => window.skipped += millis", DELIBERATE_MILLIS);
    }

    void click(String selector) {
        pause();
        page.click(selector);
    }

    /** Two taps on one spot, the second late enough to land on whatever has taken the first one's place. */
    void doubleTap(String selector) {
        BoundingBox box = page.locator(selector).boundingBox();
        pause();
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
        page.waitForTimeout(DELIBERATE_MILLIS);
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Throws against the computer and waits for the reveal. */
    void play(String weapon) {
        int before = rounds();
        click("#" + weapon);
        waitForRounds(before + 1);
    }

    /** Throws first in a duel. */
    void lockIn(String weapon) {
        click("#" + weapon);
        waitFor("[data-state=waiting]");
    }

    void playToTheEnd() {
        while (!hook("state").equals("finished")) {
            play("paper");
        }
    }

    /** Waits until the server has answered everything that this tab has sent. */
    void settle() {
        page.waitForTimeout(50);
        page.waitForFunction("Object.values(Vaadin.Flow.clients).every(client => !client.isActive())");
    }

    void closeDialog() {
        page.keyboard().press("Escape");
        page.locator("vaadin-dialog-overlay")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    /**
     * Does something that costs these tabs their sessions, and waits until each has loaded again by itself. A reload by
     * the test could meet the page's own, and the browser would abort one of them.
     */
    static void awaitRecovery(List<Tab> tabs, Runnable outage) {
        tabs.forEach(tab -> tab.page.evaluate("document.body.classList.add('before-outage')"));
        outage.run();
        tabs.forEach(tab -> tab.waitFor("body:not(.before-outage):not(:has(.first-screen)) main > *"));
    }

    /** Only for a page that has no reason to reload by itself. After an outage, see {@link #awaitRecovery}. */
    void reload() {
        page.reload();
        waitFor(LIVE);
    }
}
