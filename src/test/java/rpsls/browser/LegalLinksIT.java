package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.support.GameServer;

class LegalLinksIT extends BrowserTest {
    private static final String IMPRINT = "https://example.org/imprint";
    private static final String PRIVACY = "https://example.org/legal?part=2#privacy";

    @Test
    void everyKindOfPageLinksToBothAndTheBoardKeepsItsRoom() {
        try (GameServer linked =
                new GameServer("--rpsls.imprint-url=" + IMPRINT, "--rpsls.privacy-url=" + PRIVACY).start()) {
            Page noScripts = newPlayer(new NewContextOptions().setJavaScriptEnabled(false))
                    .newPage();
            for (String address : List.of("", "stats", "no-such-page", "offline.html", "error")) {
                noScripts.navigate(linked.url() + address);
                assertThat(noScripts.getAttribute("#imprint", "href"))
                        .as(address)
                        .isEqualTo(IMPRINT);
                assertThat(noScripts.getAttribute("#privacy", "href"))
                        .as(address)
                        .isEqualTo(PRIVACY);
            }

            Tab tab = Tab.open(newPlayer(), linked.url());
            Standard.check(tab);
            for (int[] screen : new int[][] {{320, 568}, {844, 340}}) {
                tab.page().setViewportSize(screen[0], screen[1]);
                assertThat(tab.page().locator(".frame").boundingBox().height).isEqualTo(screen[1]);
                tab.page().click("#privacy", new Page.ClickOptions().setTrial(true));
            }
        }
    }
}
