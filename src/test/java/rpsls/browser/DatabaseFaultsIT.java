package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;
import rpsls.support.Relay;
import rpsls.support.Robot;
import rpsls.support.Wire;

class DatabaseFaultsIT extends BrowserTest {
    @Test
    void theBoardTellsTheTruthWhenPostgresLosesAnAnswerFreezesOrCannotWrite() throws IOException {
        try (PostgresServer postgres = new PostgresServer();
                Relay relay = new Relay(postgres.port());
                GameServer game = new GameServer("--spring.datasource.url="
                                + postgres.url().replace(":" + postgres.port(), ":" + relay.port()))
                        .start();
                Wire probe = new Wire(game.port())) {
            Tab tab = Tab.open(newPlayer(), game.url());
            tab.play("rock");

            relay.loseTheAnswerToTheNextCommit();
            tab.play("paper");
            tab.waitForText("now shows what is stored");
            assertThat(tab.hook("you")).isEqualTo("paper");

            relay.freeze(true);
            tab.click("#rock");
            assertThat(probe.get("/actuator/health/liveness", "").status()).isEqualTo(200);
            tab.page().setDefaultTimeout(20_000);
            tab.waitForText("nothing can be saved");
            relay.freeze(false);
            await().until(() -> probe.get("/actuator/health/readiness", "").status() == 200);
            tab.play("spock");
            assertThat(postgres.database()
                            .sql("select count(*) from rounds")
                            .query(Integer.class)
                            .single())
                    .isEqualTo(3);

            postgres.database()
                    .sql("alter system set default_transaction_read_only = on")
                    .update();
            postgres.database().sql("select pg_reload_conf()").query().listOfRows();
            await().until(() -> probe.get("/actuator/health/readiness", "").status() == 503);
        }
    }

    @Test
    void whilePostgresIsStoppedTheLogHasOneLineAndOneMoreWhenItIsBack() {
        try (PostgresServer postgres = new PostgresServer();
                GameServer game = new GameServer("--spring.datasource.url=" + postgres.url()).start();
                Wire probe = new Wire(game.port())) {
            // The first rebuilding of the Mind Reader's crowd, five seconds after the start, falls in the outage too.
            Robot early = new Robot();
            early.open(probe, "", "");
            int before = game.log().length();
            postgres.stop();
            assertThat(early.click(probe, "rock").body()).contains("nothing can be saved");
            assertThat(probe.get("/actuator/health/readiness", "").status()).isEqualTo(503);
            assertThat(probe.get("/stats/export", early.cookieHeader()).status())
                    .isEqualTo(500);
            assertThat(probe.get("/daily", early.cookieHeader()).status()).isEqualTo(200);
            postgres.start();
            await().until(() -> game.log().contains("is back"));

            DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), game.url());
            duel.host().lockIn("rock");
            postgres.stop();
            duel.guest().click("#paper");
            duel.guest().waitForText("nothing can be saved");
            assertThat(early.open(probe, "stats", "").body()).contains("nothing can be saved");
            postgres.start();
            await().until(() -> game.log().split("is back", -1).length == 3);
            duel.guest().play("paper");

            assertThat(game.log().substring(before).lines().filter(line -> !line.contains("StartupMessage")))
                    .zipSatisfy(
                            List.of("is out of reach", "is back", "is out of reach", "is back"),
                            (line, news) -> assertThat(line).contains(news).doesNotEndWith("null"));
        }
    }

    @Test
    void aPageOutlivesAnOutageInWhichTheServerCannotLookUpItsPlayer() {
        try (PostgresServer postgres = new PostgresServer();
                GameServer game = new GameServer("--spring.datasource.url=" + postgres.url()).start()) {
            Tab tab = Tab.open(newPlayer(), game.url());
            tab.play("rock");
            tab.page().evaluate("window.samePage = true");

            // What another node sends when it links a browser, and this one then forgets who everyone is.
            postgres.database()
                    .sql("select pg_notify('rpsls_changed', ?)")
                    .param(UUID.randomUUID() + " browsers")
                    .query()
                    .listOfRows();
            postgres.stop();
            tab.page().waitForResponse(response -> response.status() == 503, () -> tab.click("#paper"));
            postgres.start();

            tab.page().setDefaultTimeout(20_000);
            tab.waitForRounds(2);
            assertThat(tab.hook("you")).isEqualTo("paper");
            assertThat(tab.page().evaluate("window.samePage")).isEqualTo(true);
        }
    }
}
