package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.support.GameServer;
import rpsls.support.Scratch;

class NoLostRoundIT extends BrowserTest {

    @Test
    void aLossStandsWhenThePageIsReloadedDuringItsReveal() {
        Tab tab = visit("");
        server().database()
                .sql("update matches set pending_weapon = 'PAPER' where id = ?")
                .param(tab.hook("match"))
                .update();

        tab.play("rock");
        tab.reload();

        assertThat(tab.score()).isEqualTo("0:1");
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
    void aMatchSurvivesItsSessionAndAKilledServer() {
        try (GameServer server = new GameServer().start()) {
            Tab tab = Tab.open(newPlayer(), server.url());
            tab.play("rock");
            tab.page().context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("JSESSIONID"));
            throwAndBeAskedAgain(tab);

            tab.play("paper");
            server.kill();
            server.start();
            throwAndBeAskedAgain(tab);

            tab.play("spock");
            assertThat(tab.rounds()).isEqualTo(3);
        }
    }

    private static void throwAndBeAskedAgain(Tab tab) {
        List<Object> before = List.of(tab.hook("match"), tab.rounds(), tab.score());
        int next = tab.rounds() + 1;

        tab.click("#lizard");

        tab.waitForText("Choose your weapon for round " + next);
        assertThat(List.of(tab.hook("match"), tab.rounds(), tab.score())).isEqualTo(before);
        assertThat(tab.page().locator(".v-system-error").count()).isZero();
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
            assertThat(List.of(tab.hook("rounds"), tab.score())).containsExactly("0", "0:0");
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
                        "http://" + INSECURE_HOST + "/",
                        route -> route.fulfill(new com.microsoft.playwright.Route.FulfillOptions()
                                .setContentType("text/html")
                                .setBody("<form method=post action='" + server().url()
                                        + "'><button>Go</button></form>")));
        tab.page().navigate("http://" + INSECURE_HOST + "/");
        tab.page().click("button");
        tab.waitFor("#board");

        assertThat(List.of(tab.hook("match"), tab.hook("rounds"))).containsExactly(match, "1");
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
        Path profile = Scratch.folder("profile");
        Files.writeString(
                Files.createDirectory(profile.resolve("Default")).resolve("Preferences"),
                "{\"profile\": {\"default_content_setting_values\": {\"cookies\": 2}}}");

        Tab tab = Tab.open(playerWithProfile(profile), server().url() + "rules");

        tab.waitForText("This game needs cookies");
        assertThat(tab.page().getAttribute("main a", "href")).isEqualTo("/rules");
        Standard.check(tab);
    }
}
