package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoloIT extends BrowserTest {

    @Test
    void aWholeMatchMeetsTheStandardInEveryState() {
        Tab tab = visit("");
        Standard.check(tab);

        tab.play("spock");
        Standard.check(tab);

        tab.playToTheEnd();
        assertThat(tab.rounds()).isEqualTo(10);
        Standard.check(tab);

        tab.click("#play-again");
        tab.waitForRounds(0);
        assertThat(tab.text("#result")).contains("Choose your weapon");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#settings", "#options"})
    void dialogsMeetTheStandard(String opener) {
        Tab tab = visit("");
        tab.click(opener);
        tab.waitFor("vaadin-dialog-overlay");

        Standard.check(tab);
    }

    @Test
    void theRulesAreOneTapAwayWithTheDecidingArrowLit() {
        Tab tab = visit("?format=endless");
        do {
            tab.play("lizard");
        } while (tab.hook("opponent").equals("lizard"));
        List<String> weapons = List.of("lizard", tab.hook("opponent"));

        tab.click("a[href=rules]");
        tab.waitFor(".sentences");

        Object lit = tab.page().evaluate("""
                [...document.querySelectorAll('.rules .arrow')].filter(a => parseFloat(getComputedStyle(a).strokeWidth.replace('calc(', '')) > 2)
                  .flatMap(a => [a.dataset.weapon, a.dataset.beats]).sort()""");
        assertThat(lit).isEqualTo(weapons.stream().sorted().toList());
        Standard.check(tab);
    }

    @Test
    void anUnknownAddressGetsAHelpfulPage() {
        Tab tab = visit("no/such/page");

        assertThat(tab.page().request().get(tab.page().url()).status()).isEqualTo(404);
        Standard.check(tab);
        tab.click(".message .primary");
        tab.waitForRounds(0);
    }

    @Test
    void parametersLeaveTheAddressAndANoticeMeetsTheStandard() {
        Tab tab = visit("?format=Endless&weapons=7");

        tab.waitForText("Use one of these: 5, 3");
        tab.page().waitForURL(server().url());
        Standard.checkAxe(tab.page());
    }

    @Test
    void theChosenSchemeIsInTheFirstPaintBeforeAnyOtherFileArrives() {
        BrowserContext player = newPlayer(new NewContextOptions().setColorScheme(ColorScheme.LIGHT));
        Tab tab = Tab.open(player, server().url());
        tab.click("#settings");
        tab.click("vaadin-radio-button:has-text('Dark')");
        tab.waitFor("html[data-scheme=dark]");

        tab.page().route("**/VAADIN/**", route -> route.abort());
        tab.page().reload();

        assertThat(tab.page().evaluate("getComputedStyle(document.documentElement).backgroundColor"))
                .isEqualTo("rgb(20, 21, 46)");
    }

    @Test
    void theRevealIsSetToEndWithinASecondAndReducedMotionSwitchesItOff() {
        String longest = """
                Math.max(...[...document.querySelectorAll('#board *')]
                  .flatMap(e => [getComputedStyle(e), getComputedStyle(e, '::before')])
                  .map(s => 1000 * (parseFloat(s.animationDuration) + parseFloat(s.animationDelay)) || 0))""";
        Tab tab = visit("");
        tab.play("rock");
        assertThat((Integer) tab.page().evaluate(longest)).isBetween(1, 999);

        tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));

        assertThat(tab.page().evaluate(longest)).isEqualTo(0);
    }
}
