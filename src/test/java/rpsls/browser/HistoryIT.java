package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HistoryIT extends BrowserTest {

    @Test
    void sharingStatsAndTheReplayMeetTheStandard() throws IOException {
        Standard.check(visit("stats"));
        Tab tab = visit("");
        tab.playToTheEnd();
        tab.waitFor("#share");
        Standard.check(tab);

        tab.click("a[href=stats]");
        tab.waitFor(".chart");
        Standard.check(tab);
        assertThat(Files.readAllLines(
                        tab.page().waitForDownload(() -> tab.click("#export")).path()))
                .hasSize(11);

        tab.click("#past-matches a");
        tab.waitForRounds(1);
        tab.page().keyboard().press("ArrowRight");
        tab.waitForRounds(2);
        Standard.check(tab);
        tab.page().keyboard().press("Space");
        tab.waitForRounds(4);
        tab.click("#all-rounds");
        tab.waitFor(".round-index");
        Standard.check(tab);
    }

    @Test
    void forgetMeWorksFromAStaleTabAndEveryOpenTabDropsThePlayer() {
        Tab board = visit("");
        board.play("rock");
        BrowserContext browser = board.page().context();
        String cookie = playerCookie(browser);
        Tab stats = Tab.open(browser, server().url() + "stats");
        Runnable endSession = () -> browser.clearCookies(
                new BrowserContext.ClearCookiesOptions().setName(Pattern.compile("session", Pattern.CASE_INSENSITIVE)));
        endSession.run();
        stats.click("#forget");
        stats.waitFor("#confirm-forget");
        Standard.check(stats);
        endSession.run();
        stats.click("#confirm-forget");
        stats.waitForText("You are forgotten");
        board.waitForRounds(0);
        assertThat(playerCookie(browser)).isNotEqualTo(cookie);
    }

    private static String playerCookie(BrowserContext browser) {
        return browser.cookies().stream()
                .filter(cookie -> cookie.name.equals("rpsls_player"))
                .findAny()
                .orElseThrow()
                .value;
    }
}
