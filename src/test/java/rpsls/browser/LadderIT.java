package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class LadderIT extends BrowserTest {
    @Test
    void aNewcomerFindsTheLadderAndCracksTheHippoOnPagesThatMeetTheStandard() {
        Tab tab = Tab.open(newPlayer(new NewContextOptions().setLocale("de")), server().url());
        tab.click(".toolbar a[href=ladder]");
        tab.waitFor("#ladder");
        Standard.check(tab);

        tab.click("#next-rival");
        tab.waitFor("#board[data-run='0']");
        tab.play("rock");
        tab.click("#hint");
        tab.waitFor(".stars[data-lit='1']");
        Standard.check(tab);
        Weapon its = Weapon.valueOf(tab.hook("opponent").toUpperCase(Locale.ROOT));
        for (int run = Integer.parseInt(tab.hook("run")); run < 5; run++) {
            tab.play(Variant.LIZARD_SPOCK.at(its.position() + 1).slug());
        }

        tab.waitFor("#board[data-cracked] #habit");
        Standard.check(tab);
        tab.click("#next-rival");
        tab.waitFor("#board[data-run='0']");
        assertThat(tab.page().url()).endsWith("/ladder/2");
    }
}
