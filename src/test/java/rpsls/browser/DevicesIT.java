package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Coming back by a recovery link, which is opened or pasted. */
class DevicesIT extends BrowserTest {
    @Test
    void aLinkBringsAPlayerBackWithItsSecretInNoRequestsAddress() {
        Tab laptop = visit("");
        laptop.play("rock");
        String match = laptop.hook("match");
        laptop.page().navigate(server().url() + "stats");
        laptop.click("#make-recovery-link");
        String link = laptop.text("#recovery-link");
        String secret = link.substring(link.length() - 26);
        List<String> logged = new ArrayList<>();

        Tab phone = Tab.open(loggedTo(logged), server().url() + "device#" + "a".repeat(26));
        phone.waitForText("This link no longer works");
        phone.page().navigate(link);
        phone.waitFor("#confirm-device");
        phone.reload();
        phone.click("#confirm-device");
        phone.waitForText("It worked!");
        assertThat(phone.hook("match")).isEqualTo(match);

        Tab homeScreen = Tab.open(loggedTo(logged), server().url() + "stats");
        homeScreen.click("#paste-link");
        homeScreen.page().fill("#pasted-link input", link);
        homeScreen.page().keyboard().press("Enter");
        homeScreen.click("#confirm-device");
        homeScreen.waitFor("#board");
        assertThat(homeScreen.hook("match")).isEqualTo(match);

        assertThat(logged).anyMatch(line -> line.contains("v-r=init")).noneMatch(line -> line.contains(secret));
    }

    /** A new browser, and what a proxy would log of its requests. */
    private BrowserContext loggedTo(List<String> log) {
        BrowserContext browser = newPlayer();
        browser.onRequest(
                request -> log.add(request.url() + " " + request.headers().get("referer")));
        return browser;
    }
}
