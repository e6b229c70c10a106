package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.Cookie;
import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.rules.Sha256;
import rpsls.support.ReleasedData;

class ReleasedDataIT extends BrowserTest {

    private static final ReleasedData DATA = ReleasedData.SQLITE;

    @Test
    void thePlayersOfAReleasedDataFolderPlayOnAloneAndInTheirDuel() {
        Tab host = Tab.open(playerWith(ReleasedData.HOST_COOKIE), server().url());
        assertThat(host.hook("match")).isEqualTo(DATA.shown("host.match"));
        assertThat(host.score()).isEqualTo(DATA.shown("host.score"));
        host.play("rock");
        assertThat(Sha256.hex(host.page().getAttribute("#seal", "data-opened"))).isEqualTo(DATA.shown("host.seal"));

        String rematch = server().url() + "duel/" + DATA.shown("rematch");
        host.page().navigate(rematch);
        host.click("#peek");
        host.waitForText("Your Spock is locked in");
        Tab guest = Tab.open(playerWith(ReleasedData.GUEST_COOKIE), rematch);
        guest.play("rock");

        host.waitForRounds(2);
        assertThat(host.score()).isEqualTo("1:1");
        guest.waitFor("html[lang=de][data-scheme=dark]");
    }

    private BrowserContext playerWith(String cookie) {
        BrowserContext player = newPlayer();
        player.addCookies(List.of(new Cookie("rpsls_player", cookie).setUrl(server().url())));
        return player;
    }
}
