package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.rules.Sha256;
import rpsls.support.GameServer;
import rpsls.support.Nginx;
import rpsls.support.PostgresServer;
import rpsls.support.Wire;

/** Two nodes on one PostgreSQL, behind the documented nginx, under a sub-path. */
class TwoNodesIT extends BrowserTest {

    @Test
    void aDuelAndARoomAcrossNodesOutliveADatabaseRestartAndAKilledNode() throws IOException {
        try (PostgresServer database = new PostgresServer();
                GameServer first = node("FIRST", database);
                GameServer second = node("SECOND", database);
                Nginx proxy = new Nginx(first.port(), second.port())) {
            first.start();
            second.start();
            BrowserContext hostBrowser = playerAt("FIRST", proxy);
            BrowserContext guestBrowser = playerAt("SECOND", proxy);
            List<String> broken = new ArrayList<>();
            guestBrowser.onResponse(reply -> {
                if (reply.status() == 404) {
                    broken.add(reply.url());
                }
            });

            // With no pulse, the host can hear of the guest only through NOTIFY and push.
            DuelTabs duel = DuelTabs.between(DuelTabs.withoutPulse(hostBrowser), guestBrowser, proxy.url());
            duel.play("paper", "rock");
            assertThat(duel.link()).startsWith(proxy.url() + "duel/");
            assertThat(duel.host().page().getAttribute("#presence", "data-online"))
                    .isEqualTo("true");
            assertThat(hostBrowser.cookies())
                    .isNotEmpty()
                    .allMatch(cookie -> cookie.secure && cookie.path.equals("/rpsls"));
            assertThat(broken).isEmpty();
            assertThat(Stream.of(
                                    "actuator/prometheus",
                                    "actuator;x/prometheus",
                                    ";x/actuator/prometheus",
                                    "%61ctuator/health",
                                    "a/..;/actuator/health")
                            .map(path -> hostBrowser
                                    .request()
                                    .get(proxy.url() + path)
                                    .text()))
                    .allMatch(page -> page.contains("nginx") && page.contains("404"));

            Tab roomHost = Tab.open(hostBrowser, proxy.url() + "room");
            roomHost.click("#create-room");
            Tab roomGuest = Tab.open(guestBrowser, roomHost.text("#room-link"));
            roomGuest.click("#join");
            roomHost.click("#start:not([disabled])");
            roomGuest.lockIn("paper");
            roomHost.waitForText("1 of 2 have thrown");
            String room = roomHost.page().url();
            roomHost.page().close();
            roomGuest.page().close();

            database.stop();
            // The host, because a notice on the guest's page could be from a pulse, with the throw still to come.
            duel.host().click("#rock");
            duel.host().waitForText("cannot reach its storage");
            database.start();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> isReady(first) && isReady(second) && listeners(database) == 2);

            duel.play("rock", "rock");

            duel.guest().lockIn("lizard");
            duel.guest().page().evaluate("document.body.classList.add('at-second')");
            second.kill();
            duel.guest().waitFor("body:not(.at-second) #board[data-state=waiting]");
            duel.host().play("rock");
            duel.guest().waitForRounds(3);
            assertThat(duel.guest().score()).isEqualTo("0:2");

            roomHost = Tab.open(hostBrowser, room);
            roomHost.play("rock");
            assertThat(roomHost.text("#chosen")).isEqualTo("Bo");

            Tab solo = Tab.open(guestBrowser, proxy.url() + "?format=endless");
            solo.page().waitForURL(url -> url.replaceFirst("/?$", "/").equals(proxy.url()));
            solo.reload();
            solo.play("spock");
        }
    }

    /** Each node names its session cookie after itself, which is how the test sees where a player is. */
    private static GameServer node(String name, PostgresServer database) {
        return new GameServer(
                "--spring.datasource.url=" + database.url(),
                "--server.servlet.context-path=/rpsls",
                "--server.tomcat.remoteip.internal-proxies=127.0.0.1",
                "--server.servlet.session.cookie.name=" + name);
    }

    private BrowserContext playerAt(String node, Nginx proxy) {
        BrowserContext player = newPlayer(new NewContextOptions().setIgnoreHTTPSErrors(true));
        await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> {
            player.clearCookies();
            player.addCookies(List.of(
                    new Cookie("rpsls_player", Sha256.hex(UUID.randomUUID().toString()))
                            .setDomain("localhost")
                            .setPath("/rpsls")
                            .setSecure(true)));
            player.request().get(proxy.url() + "?v-r=init&location=");
            return player.cookies().stream().anyMatch(cookie -> cookie.name.equals(node));
        });
        return player;
    }

    private static boolean isReady(GameServer node) {
        try (Wire wire = new Wire(node.port())) {
            return wire.get("/rpsls/actuator/health/readiness", "").status() == 200;
        }
    }

    private static int listeners(PostgresServer database) {
        return database.database()
                .sql("select count(*) from pg_stat_activity where query like 'listen %'")
                .query(Integer.class)
                .single();
    }
}
