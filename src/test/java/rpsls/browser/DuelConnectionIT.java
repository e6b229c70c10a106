package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.duel.DuelDriver;
import rpsls.support.GameServer;

class DuelConnectionIT extends BrowserTest {

    @Test
    void pushAloneBringsTheReveal() {
        DuelTabs duel = DuelTabs.between(
                DuelTabs.withoutPulse(newPlayer()), DuelTabs.withoutPulse(newPlayer()), server().url());

        for (int round = 0; round < 5; round++) {
            duel.play("rock", "rock");
        }

        assertThat(duel.host().rounds()).isEqualTo(5);
    }

    @Test
    void theFriendsNextThrowDoesNotActTheLastRoundAgain() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        duel.play("paper", "rock");
        duel.host().page().evaluate("document.querySelector('.hands > .act').classList.add('acted')");

        duel.guest().lockIn("rock");

        duel.host().waitForText("has chosen");
        assertThat(duel.host().page().locator(".act.acted").count()).isOne();
    }

    @Test
    void whenPushStallsTheRevealStillArrives() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        List<com.microsoft.playwright.Route> stalled = new ArrayList<>();
        duel.host().page().route(url -> url.contains("v-r=push"), stalled::add);

        duel.play("rock", "paper");
        duel.play("rock", "paper");

        assertThat(stalled).isNotEmpty();
        assertThat(duel.host().score()).isEqualTo("0:2");
    }

    @Test
    void whatTheOtherBrowserReceivesIsTheSameWhicheverWeaponWasChosen() {
        assertThat(receivedAfter("rock"))
                .anyMatch(part -> part.contains("has chosen"))
                .isEqualTo(receivedAfter("lizard"));
    }

    /** The parts of the reply, sorted, because Flow writes them in no fixed order. */
    private List<String> receivedAfter(String weapon) {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        duel.host().lockIn(weapon);
        Tab guest = duel.guest();
        // The reply to a page's first request carries its whole state, so nothing that a push could send is missing.
        String received = guest.page()
                .waitForResponse(
                        reply -> reply.url().contains("v-r=uidl")
                                && reply.request().postData().contains("ui-navigate"),
                        guest::reload)
                .text()
                .replace(guest.hook("match"), "MATCH");
        return Stream.of(received.split("[{},\\[\\]]")).sorted().toList();
    }

    @Test
    void aFriendWhoDropsOutShowsAsAwayAndComesBackToTheirLockedMove() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        BrowserContext phone = duel.guest().page().context();
        duel.guest().lockIn("lizard");

        phone.setOffline(true);
        duel.host().waitFor("#presence[data-online=false]");
        duel.guest().page().close();
        phone.setOffline(false);
        Tab back = Tab.open(phone, server().url() + "duel");
        Standard.check(back);
        back.click("#list-their-move a");
        back.click("#peek");

        back.waitForText("Your Lizard is locked in");
        duel.host().waitFor("#presence[data-online=true]");
    }

    @Test
    void eightTabsOfOneBrowserDoNotStarveEachOther() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        List<Tab> tabs = Stream.generate(() -> Tab.open(duel.host().page().context(), duel.link()))
                .limit(7)
                .toList();

        duel.play("paper", "rock");

        tabs.forEach(tab -> tab.waitForRounds(1));
        assertThat(tabs).extracting(Tab::score).containsOnly("1:0");
    }

    @Test
    void pastTheLimitTheOldestDuelTabRestsUntilItIsUsed() {
        try (GameServer strict = new GameServer("--rpsls.limits.tabs-per-session=2").start()) {
            DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), strict.url());
            List<String> reloads = new ArrayList<>();
            for (int more = 0; more < 2; more++) {
                Tab.open(duel.host().page().context(), duel.link()).page().onLoad(page -> reloads.add(page.url()));
            }

            duel.host().waitFor("body[data-resting]");
            duel.guest().lockIn("rock");
            duel.host().page().waitForTimeout(1.1 * DuelDriver.PULSE.toMillis());
            assertThat(duel.host().page().locator("body[data-resting]").count()).isOne();
            assertThat(reloads).isEmpty();

            duel.host().click("#rock");
            duel.host().waitFor("body:not([data-resting]) #rock");
        }
    }
}
