package rpsls.browser;

import com.microsoft.playwright.BrowserContext;
import java.util.Locale;
import rpsls.duel.DuelDriver;

/** Two players, each in a browser of their own, seated at one duel. */
record DuelTabs(Tab host, Tab guest, String link) {

    static Tab invite(BrowserContext player, String root, String name) {
        Tab host = Tab.open(player, root + "duel");
        host.page().fill("#name input", name);
        host.page().click("#create-invite");
        host.waitFor("#invite-link");
        return host;
    }

    /** A browser whose pages never poll, so that only push can bring them news. */
    static BrowserContext withoutPulse(BrowserContext player) {
        player.addInitScript(String.format(
                Locale.ROOT,
                "const every = setInterval; window.setInterval = (run, ms) => every(run, [%d, %d].includes(ms) ? 1e9 : ms)",
                DuelDriver.PULSE.toMillis(),
                DuelDriver.TOOLBAR_PULSE.toMillis()));
        return player;
    }

    static DuelTabs between(BrowserContext hostBrowser, BrowserContext guestBrowser, String root) {
        return join(invite(hostBrowser, root, "Amy"), guestBrowser, "Bo");
    }

    static DuelTabs join(Tab host, BrowserContext guestBrowser, String name) {
        String link = host.text("#invite-link");
        Tab guest = Tab.open(guestBrowser, link);
        guest.page().fill("#name input", name);
        guest.page().click("#join");
        guest.waitFor("#rock");
        host.waitFor("#rock");
        return new DuelTabs(host, guest, link);
    }

    /** The host throws first. */
    void play(String hostWeapon, String guestWeapon) {
        int round = host.rounds() + 1;
        host.lockIn(hostWeapon);
        guest.click("#" + guestWeapon);
        host.waitForRounds(round);
        guest.waitForRounds(round);
    }
}
