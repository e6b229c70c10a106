package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;

class ChallengeIT extends BrowserTest {
    @Test
    void aChallengeIsAnsweredWhileItsSenderPlaysAloneAndIsWatchedOnTheirOtherDevice() {
        Tab sender = visit("duel");
        sender.click("#create-challenge");
        for (int made = 0; made < 5; made++) {
            sender.waitForText("Throw " + (made + 1) + " of 5");
            if (made == 2) {
                Standard.check(sender);
            }
            sender.click("#lizard");
        }
        String link = sender.text("#invite-link");
        Standard.checkFit(sender);
        sender.click(".toolbar a[href='.']");
        sender.waitFor("#options");

        Tab friend = Tab.open(newPlayer(new NewContextOptions().setViewportSize(360, 640)), link);
        friend.doubleTap("#join");
        friend.waitFor("#rock");
        friend.settle();
        assertThat(friend.rounds()).isZero();
        for (int round = 0; round < 5; round++) {
            friend.play("rock");
            friend.waitFor("#seal[data-verified=true]");
        }
        friend.waitFor("#challenge-back");
        Standard.check(friend);

        sender.waitFor("#your-move");
        sender.page().waitForFunction("document.title.startsWith('Your move (1)')");
        Tab phone = onAnotherDevice(sender);
        phone.click("#your-move");
        phone.waitFor("#list-your-move");
        Standard.check(phone);
        phone.click("#list-your-move a");
        phone.waitForRounds(2);
        phone.waitFor("#board[data-result=loss]");
        sender.page().waitForFunction("!document.querySelector('#your-move')");
    }

    private Tab onAnotherDevice(Tab tab) {
        tab.click("a[href=stats]");
        tab.click("#link-device");
        Tab other = Tab.open(newPlayer(), tab.text("#device-link"));
        Standard.check(tab);
        Standard.check(other);
        other.click("#confirm-device");
        other.waitFor("#rock");
        return other;
    }

    @Test
    void enterInTheNameFieldMakesTheInviteAndNothingMovesWhenAClaimAppears() {
        Tab host = visit("duel");
        host.page().fill("#name input", "Amy");
        host.page().keyboard().press("Enter");
        DuelTabs duel = DuelTabs.join(host, newPlayer(), "Bo");
        duel.play("paper", "rock");
        host.page().setViewportSize(360, 640);
        BoundingBox resign = host.page().locator("#resign").boundingBox();
        host.lockIn("rock");

        server().database().sql("update last_outage set ended_at = 0").update();
        server().database()
                .sql("update matches set locked_at = locked_at - 118000000 where id = ?")
                .param(host.hook("match"))
                .update();
        host.reload();
        duel.guest().reload();
        host.waitFor("#claim");

        assertThat(host.page().locator("#resign").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(resign);
        Standard.check(host);
        duel.guest().waitFor("#countdown");
        Standard.check(duel.guest());
        host.click("#resign");
        host.click("#confirm");
        duel.guest().waitFor("#board[data-result=win]");
    }
}
