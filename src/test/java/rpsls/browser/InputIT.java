package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputIT extends BrowserTest {

    @Test
    void aDoubleClickPlaysOneRound() {
        Tab tab = visit("");

        tab.page().dblclick("#rock");
        tab.settle();

        assertThat(tab.rounds()).isEqualTo(1);
    }

    @Test
    void impatientClicksOnASlowLinkPlayOneRound() {
        Tab tab = visit("");
        List<com.microsoft.playwright.Route> held = new ArrayList<>();
        tab.page().route(url -> url.contains("v-r=uidl"), request -> {
            held.add(request);
            if (held.size() > 1) {
                request.resume();
            }
        });

        tab.click("#rock");
        tab.click("#rock");
        tab.click("#paper");
        tab.waitFor(".weapons[aria-busy] #rock[data-pressed]");
        held.get(0).resume();
        tab.waitForRounds(1);
        tab.settle();

        assertThat(tab.hook("rounds")).isEqualTo("1");
        assertThat(tab.hook("you")).isEqualTo("rock");
        assertThat(tab.page().locator("[data-pressed], .weapons[aria-busy]").count())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "Enter", "Space"})
    void aHeldKeyPlaysOneRoundAndFocusStaysPut(String key) {
        Tab tab = visit("");
        tab.page().focus("#paper");

        for (int repeat = 0; repeat < 4; repeat++) {
            tab.page().keyboard().down(key);
            tab.pause();
        }
        tab.page().keyboard().up(key);
        tab.settle();

        assertThat(tab.hook("rounds")).isEqualTo("1");
        assertThat(tab.hook("you")).isEqualTo("paper");
        assertThat(tab.focused()).isEqualTo("paper");
    }

    @Test
    void theNumberRowWorksOnAnAzertyKeyboard() {
        Tab tab = visit("");

        tab.page()
                .evaluate(
                        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '(', code: 'Digit5', bubbles: true}))");

        tab.waitForRounds(1);
        assertThat(tab.hook("you")).isEqualTo("spock");
    }

    @Test
    void browserShortcutsKeysUnderADialogAndKeysOfWeaponsThatAreNotInPlayPlayNothing() {
        Tab tab = visit("?weapons=3");
        Stream.of("Control+1", "Alt+2", "Meta+3", "5").forEach(tab.page().keyboard()::press);
        tab.click("#settings");
        tab.waitFor("vaadin-dialog-overlay");
        tab.page().keyboard().press("1");
        tab.closeDialog();
        tab.settle();
        assertThat(tab.rounds()).isZero();

        tab.page().keyboard().press("3");

        tab.waitForRounds(1);
        assertThat(tab.hook("you")).isEqualTo("scissors");
    }

    @Test
    void theKeyboardKeepsItsFocusFromOneMatchToTheNext() {
        Tab tab = visit("?format=first-to-3");
        tab.playToTheEnd();
        tab.waitFor("#result:focus");
        int rounds = tab.rounds();

        tab.pause();
        Stream.of("1", "Enter", "Space").forEach(tab.page().keyboard()::press);
        tab.settle();
        assertThat(tab.rounds()).isEqualTo(rounds);

        tab.pause();
        // A first match leads on to the ladder, so Play again comes second.
        Stream.of("Tab", "Tab", "Enter").forEach(tab.page().keyboard()::press);
        tab.waitFor("#rock:focus");
        assertThat(tab.rounds()).isZero();
    }

    @Test
    void whenAMatchEndsNoControlAppearsWhereAWeaponWas() {
        Tab tab = visit("?format=first-to-3");
        List<int[]> screens = List.of(new int[] {360, 640}, new int[] {568, 320}, new int[] {1280, 800});
        for (int[] screen : screens) {
            tab.page().setViewportSize(screen[0], screen[1]);
            tab.page()
                    .evaluate(
                            "(window.boxes ??= {})[innerWidth] = document.querySelector('.weapons').getBoundingClientRect()");
        }

        tab.playToTheEnd();

        for (int[] screen : screens) {
            tab.page().setViewportSize(screen[0], screen[1]);
            assertThat((List<?>) tab.page().evaluate("""
                    [...document.querySelectorAll('.table :is(a, button, vaadin-button)')]
                        .filter(e => e.getBoundingClientRect().bottom > boxes[innerWidth].top + 1).map(e => e.id)"""))
                    .as("at %d", screen[0])
                    .isEmpty();
        }
    }

    @Test
    void arrowKeysChooseNoLanguage() {
        Tab tab = visit("");
        tab.click("#settings");
        tab.page().focus("#language-en");
        tab.page().keyboard().press("ArrowDown");
        tab.settle();
        assertThat(tab.page().getAttribute("#language-browser", "aria-pressed")).isEqualTo("true");
    }

    @Test
    void theMessageOfALostConnectionStaysReadable() {
        Tab tab = visit("");

        tab.page().context().setOffline(true);
        tab.waitFor("vaadin-connection-indicator[offline]:not([expanded]) .v-status-message");
        tab.page()
                .evaluate("document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())");

        assertThat(tab.page().locator(".v-status-message").boundingBox().height).isGreaterThan(20);
    }
}
