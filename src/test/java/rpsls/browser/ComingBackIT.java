package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.rules.Weapon;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** Every page that says that the game cannot be shown comes back by itself. Nothing here reloads, or presses Try again. */
class ComingBackIT extends BrowserTest {

    @Test
    void aDuelWhoseConnectionGoesSilentAndIsThenRefusedPlaysOn() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        Page page = duel.guest().page();
        List<Route> unanswered = new ArrayList<>();

        Tab.awaitRecovery(List.of(duel.guest()), () -> {
            page.route("**", unanswered::add);
            page.waitForRequest(request -> request.method().equals("HEAD"), () -> page.evaluate("rpsls.reportSight()"));
            page.context().setOffline(true);
            unanswered.forEach(Route::abort);
            page.unrouteAll();
            page.waitForRequest(request -> request.method().equals("HEAD"), () -> {});
            page.context().setOffline(false);
        });

        duel.play("rock", "paper");
        assertThat(duel.guest().score()).isEqualTo("1:0");
    }

    @Test
    void aPageThatLostTheServerWhileItLoadedSaysSoAndComesBack() {
        Tab tab = new Tab(newPlayer().newPage());
        tab.page().route(url -> url.contains("v-r=init"), Route::abort);
        tab.page().navigate(server().url() + "rules");
        tab.waitForText("You are offline");

        tab.page().unrouteAll();

        tab.waitFor(".sentences");
    }

    @ParameterizedTest
    @ValueSource(strings = {"indexhtml", "FlowClient"})
    void aFirstScreenWhoseScriptDidNotArriveComesToLife(String script) {
        Tab tab = new Tab(newPlayer().newPage());
        tab.page().route(url -> url.contains(script), Route::abort);
        tab.page().navigate(server().url());
        tab.page().waitForRequest(request -> request.method().equals("HEAD"), () -> {});

        tab.page().unrouteAll();

        tab.waitFor("#rock");
    }

    @Test
    void aProxysPageForAGameThatIsDownGivesWayToOneThatComesBack() throws IOException {
        try (GameServer game = new GameServer().start()) {
            BrowserContext player = newPlayer();
            Tab earlier = Tab.open(player, game.url());
            earlier.waitForOfflinePage("en");
            earlier.page().close();
            game.kill();
            HttpServer proxy =
                    HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), game.port()), 0);
            proxy.createContext("/", exchange -> {
                exchange.sendResponseHeaders(502, -1);
                exchange.close();
            });
            proxy.start();
            Tab tab = new Tab(player.newPage());
            try {
                tab.page().navigate(game.url() + "rules");
                tab.waitForText("You are offline");
            } finally {
                proxy.stop(0);
            }

            game.start();

            tab.waitFor(".sentences");
        }
    }

    @Test
    void aPageThatFlowHasGivenUpOnComesBack() {
        BrowserContext player = newPlayer();
        player.clock().install();
        Tab tab = Tab.open(player, server().url());
        String match = tab.hook("match");

        Tab.awaitRecovery(List.of(tab), () -> {
            Route.FulfillOptions fatal = new Route.FulfillOptions()
                    .setBody("for(;;);[{\"meta\":{\"appError\":{\"caption\":\"Internal error\"}}}]");
            tab.page().route(url -> url.contains("v-r=uidl"), request -> request.fulfill(fatal));
            tab.page().evaluate("rpsls.reportSight()");
            tab.waitFor(".v-system-error");
            tab.page().unrouteAll();
            player.clock().fastForward(30_000);
        });

        tab.play("spock");
        assertThat(tab.hook("match")).isEqualTo(match);
    }

    @Test
    void aPageThatOpenedWithoutItsDatabaseComesBackWithIt() {
        try (PostgresServer postgres = new PostgresServer();
                GameServer game = new GameServer("--spring.datasource.url=" + postgres.url()).start()) {
            postgres.stop();
            Tab tab = Tab.open(newPlayer(), game.url() + "room");
            tab.waitFor("#try-again");

            postgres.start();

            tab.waitFor("#create-room");
        }
    }

    @Test
    void aNewcomerToAFullServerAsksOnceAMinuteAndGetsInWhenThereIsRoom() {
        try (GameServer small = new GameServer("--rpsls.limits.sessions=1").start();
                Wire wire = new Wire(small.port())) {
            Robot inside = new Robot();
            inside.open(wire, "", "");
            inside.play(wire, Weapon.ROCK);
            Tab tab = new Tab(newPlayer().newPage());
            List<String> asked = new ArrayList<>();
            tab.page().clock().install();
            tab.page().navigate(small.url());
            tab.page().onRequest(request -> asked.add(request.method()));
            tab.waitForText("The game is full");

            tab.page().clock().fastForward(45_000);
            assertThat(asked).isEmpty();
            tab.page()
                    .waitForResponse(
                            reply -> reply.status() == 503,
                            () -> tab.page().clock().fastForward(45_000));
            tab.page().clock().fastForward(45_000);
            small.kill();
            small.start();
            assertThat(asked).containsExactly("HEAD");
            tab.page().clock().fastForward(45_000);

            tab.waitFor("#rock");
        }
    }
}
