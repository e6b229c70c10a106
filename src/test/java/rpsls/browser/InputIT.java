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
        held.get(0).resume();
        tab.waitForRounds(1);
        tab.settle();

        assertThat(List.of(tab.hook("rounds"), tab.hook("you"))).containsExactly("1", "rock");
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

        assertThat(List.of(tab.hook("rounds"), tab.hook("you"), tab.focused())).containsExactly("1", "paper", "paper");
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
    void browserShortcutsAndKeysUnderADialogPlayNothing() {
        Tab tab = visit("");
        Stream.of("Control+1", "Alt+2", "Meta+3").forEach(tab.page().keyboard()::press);
        tab.click("#settings");
        tab.waitFor("vaadin-dialog-overlay");
        tab.page().keyboard().press("1");
        tab.closeDialog();
        tab.settle();
        assertThat(tab.rounds()).isZero();

        tab.page().keyboard().press("4");

        tab.waitForRounds(1);
        assertThat(tab.hook("you")).isEqualTo("lizard");
    }

    @Test
    void theKeyboardKeepsItsPlaceFromOneMatchToTheNext() {
        Tab tab = visit("?format=first-to-3");
        tab.playToTheEnd();
        tab.waitFor("#play-again:focus");
        int rounds = tab.rounds();

        tab.pause();
        tab.page().keyboard().press("1");
        tab.settle();
        assertThat(tab.rounds()).isEqualTo(rounds);

        tab.pause();
        tab.page().keyboard().press("Enter");
        tab.waitFor("#rock:focus");
        assertThat(tab.rounds()).isZero();
    }
}
