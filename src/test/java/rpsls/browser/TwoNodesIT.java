package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.net.SocketFactory;
import org.junit.jupiter.api.Test;
import rpsls.rules.Sha256;
import rpsls.support.GameServer;
import rpsls.support.Nginx;
import rpsls.support.PgBouncer;
import rpsls.support.PostgresServer;
import rpsls.support.Robot;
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
            Tab.awaitRecovery(List.of(duel.guest()), second::kill);
            duel.guest().waitFor("#board[data-state=waiting]");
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

    @Test
    void signingOutAndForgetMeReachTheOtherNodeAndANewcomerStaysOnOneNode() throws IOException {
        try (PostgresServer database = new PostgresServer();
                GameServer first = node("FIRST", database);
                GameServer second = node("SECOND", database);
                Nginx proxy = new Nginx(first.port(), second.port())) {
            first.start();
            second.start();

            signOutAndForgetFromTheFirstNode(proxy, database);
            assertThat(second.log()).doesNotContain("does not hear");

            IntStream.range(0, 6).forEach(newcomer -> followALinkFromAnotherSite(proxy));
        }
    }

    @Test
    void behindAPoolerInTransactionModeEveryThrowIsPlayedAndSigningOutReachesTheOtherNode() throws IOException {
        try (PostgresServer database = new PostgresServer();
                PgBouncer pooler = new PgBouncer(database, 4);
                GameServer first = node("FIRST", pooler.url());
                GameServer second = node("SECOND", pooler.url());
                Nginx proxy = new Nginx(first.port(), second.port())) {
            first.start();
            second.start();

            List<Integer> played = Stream.of(first, second, first, second, first, second)
                    .parallel()
                    .map(TwoNodesIT::throwNineTimes)
                    .toList();
            assertThat(played).containsOnly(9);
            assertThat(database.database()
                            .sql("select count(*) from rounds")
                            .query(Integer.class)
                            .single())
                    .isEqualTo(54);

            signOutAndForgetFromTheFirstNode(proxy, database);
            assertThat(second.log()).containsOnlyOnce("does not hear");
        }
    }

    /** Returns how many rounds the page then shows. */
    private static int throwNineTimes(GameServer node) {
        try (Wire wire = new Wire(node.port(), "127.0.0.1", "/rpsls", SocketFactory.getDefault())) {
            Robot player = new Robot();
            player.open(wire, "", "");
            IntStream.range(0, 9).forEach(round -> player.click(wire, "rock"));
            return player.rounds();
        }
    }

    private void signOutAndForgetFromTheFirstNode(Nginx proxy, PostgresServer database) {
        Tab laptop = Tab.open(playerAt("FIRST", proxy), proxy.url());
        BrowserContext phone = playerAt("SECOND", proxy);
        laptop.play("rock");
        String match = laptop.hook("match");
        String forgotten = hostOf(match, database);
        Supplier<String> phonesExport =
                () -> phone.request().get(proxy.url() + "stats/export").text();

        link(laptop, phone, proxy);
        assertThat(phonesExport.get()).contains(match);
        laptop.reload();
        laptop.click("#sign-out-others");
        laptop.click("#confirm");
        await().pollInSameThread().until(() -> !phonesExport.get().contains(match));

        link(laptop, phone, proxy);
        assertThat(phonesExport.get()).contains(match);
        laptop.click("#forget");
        laptop.click("#confirm-forget");
        laptop.waitForText("You are forgotten");
        assertThat(phonesExport.get()).doesNotContain(match);
        // While the other node takes the phone for that player, what it opens is stored under their id.
        await().pollInSameThread().atMost(Duration.ofSeconds(20)).until(() -> {
            Tab fresh = Tab.open(phone, proxy.url());
            String opened = fresh.hook("match");
            fresh.page().close();
            return !hostOf(opened, database).equals(forgotten);
        });
        laptop.page().context().close();
    }

    private static String hostOf(String match, PostgresServer database) {
        return database.database()
                .sql("select host_id from matches where id = ?")
                .param(match)
                .query(String.class)
                .single();
    }

    private static void link(Tab owner, BrowserContext joining, Nginx proxy) {
        owner.page().navigate(proxy.url() + "stats");
        owner.click("#link-device");
        Tab other = Tab.open(joining, owner.text("#device-link"));
        owner.closeDialog();
        other.click("#confirm-device");
        other.waitFor("#board");
        other.page().close();
    }

    /** Half of these would reload if their session began on a node other than their cookie's. */
    private void followALinkFromAnotherSite(Nginx proxy) {
        Tab tab = new Tab(
                newPlayer(new NewContextOptions().setIgnoreHTTPSErrors(true)).newPage());
        List<Response> pages = new ArrayList<>();
        tab.page().onResponse(reply -> {
            if (reply.url().equals(proxy.url())) {
                pages.add(reply);
            }
        });
        tab.page().navigate("data:text/html,<a href='" + proxy.url() + "'>Play</a>");
        tab.page().click("a");
        tab.waitFor("#board");
        tab.play("rock");

        assertThat(pages)
                .singleElement()
                .satisfies(page -> assertThat(page.allHeaders()).doesNotContainKey("set-cookie"));
        tab.page().close();
    }

    private static GameServer node(String name, PostgresServer database) {
        return node(name, database.url());
    }

    /** Each node names its session cookie after itself, which is how the test sees where a player is. */
    private static GameServer node(String name, String database) {
        return new GameServer(
                "--spring.datasource.url=" + database,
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
