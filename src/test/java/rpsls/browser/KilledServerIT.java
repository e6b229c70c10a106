package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One {@code kill -9}, with three pages open that each have something to lose. */
class KilledServerIT extends BrowserTest {

    @Test
    void aMatchAndADuelSurviveAndAnInstalledGameShowsItsOfflinePageMeanwhile() throws IOException {
        Tab solo = soloThatHasOutlivedASession();
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        duel.play("paper", "rock");
        duel.host().lockIn("spock");

        Tab installed = installedInGerman();

        Tab.awaitRecovery(List.of(duel.host(), duel.guest(), installed), () -> {
            server().kill();
            try {
                installed.reload();
                installed.waitForText("Du bist offline");
                Standard.check(installed);
            } finally {
                server().start();
            }
        });
        installed.waitForText("Wähle deine Waffe");

        throwAndBeAskedAgain(solo);
        solo.play("spock");
        assertThat(solo.rounds()).isEqualTo(3);

        duel.guest().play("scissors");
        duel.host().waitForRounds(2);
        assertThat(duel.host().score()).isEqualTo("2:0");
    }

    private Tab soloThatHasOutlivedASession() {
        Tab tab = visit("");
        tab.play("rock");
        tab.page().context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("rpsls_session"));
        throwAndBeAskedAgain(tab);
        tab.play("paper");
        return tab;
    }

    private Tab installedInGerman() throws IOException {
        Tab tab = Tab.open(playerWithProfile("{}"), server().url());
        tab.click("#settings");
        tab.click("#language-de");
        tab.waitForText("Wähle deine Waffe");
        tab.waitForOfflinePage("de");
        assertThat(tab.page()
                        .context()
                        .newCDPSession(tab.page())
                        .send("Page.getInstallabilityErrors")
                        .getAsJsonArray("installabilityErrors"))
                .isEmpty();
        return tab;
    }

    private static void throwAndBeAskedAgain(Tab tab) {
        String match = tab.hook("match");
        String score = tab.score();
        int rounds = tab.rounds();
        tab.click("#lizard");
        tab.waitForText("did not arrive. Choose your weapon for round " + (rounds + 1));
        assertThat(tab.hook("match")).isEqualTo(match);
        assertThat(tab.rounds()).isEqualTo(rounds);
        assertThat(tab.score()).isEqualTo(score);
        assertThat(tab.page().locator(".v-system-error").count()).isZero();
    }
}
