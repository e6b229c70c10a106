package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class MangledLinksIT extends BrowserTest {
    @Test
    void anInviteOpensWhateverHasBeenDoneToItsLink() {
        String link = DuelTabs.invite(newPlayer(), server().url(), "Amy").text("#invite-link");
        Tab guest = visit("rules");
        int logged = server().log().length();

        for (String mangled : List.of(
                link + "?note=100%",
                link + "?ref=a|b&x={[^`\\]}",
                link + "?name=Zo%EB",
                link.toUpperCase(Locale.ROOT),
                link + "%0A",
                link + "%",
                link + "%2?note=1",
                link + ").See|you",
                link + "/#top")) {
            guest.page().navigate(mangled);
            guest.waitFor("#join");
        }

        assertThat(server().log().substring(logged)).isEmpty();
    }
}
