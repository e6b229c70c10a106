package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.support.Chromium;

class NoLostRoundIT extends BrowserTest {

    @Test
    void aLossStandsWhenThePageIsReloadedDuringItsReveal() {
        Tab tab = visit("?format=endless");
        do {
            tab.play("rock");
        } while (tab.score().endsWith(":0"));
        String score = tab.score();

        tab.reload();

        assertThat(tab.score()).isEqualTo(score).endsWith(":1");
    }

    @Test
    void aStaleTabCatchesUpWhenItIsUsed() {
        Tab stale = visit("");
        Tab other = Tab.open(stale.page().context(), server().url());
        other.play("lizard");
        other.play("spock");

        stale.click("#rock");
        stale.waitForRounds(2);
        assertThat(stale.score()).isEqualTo(other.score());

        stale.play("rock");
        other.page().evaluate("dispatchEvent(new Event('focus'))");
        other.waitForRounds(3);
    }

    @Test
    void whenARoundCannotBeStoredThePlayerIsToldAndCanThrowAgain() {
        Tab tab = visit("");
        JdbcClient database = server().database();
        database.sql("create trigger full_disk before insert on rounds begin select raise(abort, 'disk full'); end")
                .update();
        try {
            tab.click("#rock");
            tab.waitForText("nothing can be saved");
            assertThat(tab.hook("rounds")).isEqualTo("0");
            assertThat(tab.score()).isEqualTo("0:0");
        } finally {
            database.sql("drop trigger full_disk").update();
        }

        tab.play("rock");
    }

    @Test
    void aFormOnAnotherSiteLeavesThePlayerWhoTheyWere() {
        Tab tab = visit("");
        tab.play("rock");
        String match = tab.hook("match");

        tab.page()
                .route(
                        "http://" + Chromium.INSECURE_HOST + "/",
                        route -> route.fulfill(new com.microsoft.playwright.Route.FulfillOptions()
                                .setContentType("text/html")
                                .setBody("<form method=post action='" + server().url()
                                        + "'><button>Go</button></form>")));
        tab.page().navigate("http://" + Chromium.INSECURE_HOST + "/");
        tab.page().click("button");
        tab.waitFor("#board");

        assertThat(tab.hook("match")).isEqualTo(match);
        assertThat(tab.hook("rounds")).isEqualTo("1");
    }

    @Test
    void clearedCookiesMakeANewPlayer() {
        Tab tab = visit("");
        tab.play("rock");

        tab.page().context().clearCookies();
        tab.click("#rock");

        tab.waitForRounds(0);
        assertThat(tab.page().url()).isEqualTo(server().url());
    }

    @Test
    void blockedCookiesGetAnExplanation() throws IOException {
        Tab tab = Tab.open(
                playerWithProfile("{\"profile\": {\"default_content_setting_values\": {\"cookies\": 2}}}"),
                server().url() + "rules");

        tab.waitForText("This game needs cookies");
        assertThat(tab.page().getAttribute("main a", "href")).isEqualTo("/rules");
        Standard.check(tab);
    }
}
