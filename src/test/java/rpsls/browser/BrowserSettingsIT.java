package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.ForcedColors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Browsers that change the page: by translating it, by large text, by their own colours, or by taking keys. */
class BrowserSettingsIT extends BrowserTest {
    /** What Chromium's translator does to a page. */
    private static final String TRANSLATE = """
            for (const parent of document.querySelectorAll('#outlet *:not(svg *)')) {
              for (const text of [...parent.childNodes].filter(node => node instanceof Text)) {
                text.replaceWith(Object.assign(document.createElement('font'), {textContent: text.data}));
              }
            }""";

    @Test
    void playGoesOnInATranslatedPage() {
        Tab tab = visit("?opponent=mind-reader&format=first-to-3");
        List<String> errors = new ArrayList<>();
        tab.page().onPageError(errors::add);

        while (!tab.hook("state").equals("finished")) {
            tab.page().evaluate(TRANSLATE);
            tab.play("paper");
        }
        assertThat(tab.score()).contains("3");
        tab.page().evaluate(TRANSLATE);
        tab.click("#play-again");

        tab.waitForRounds(0);
        assertThat(tab.score()).isEqualTo("0:0");
        assertThat(tab.text("#result")).contains("Choose your weapon");
        assertThat(errors).isEmpty();
    }

    @Test
    void withADefaultFontOf32PixelsNothingIsCutOff() throws IOException {
        Tab tab = Tab.open(
                playerWithProfile("{\"webkit\": {\"webprefs\": {\"default_font_size\": 32}}}"),
                server().url() + "?opponent=mind-reader");
        tab.play("rock");
        assertThat(tab.page().evaluate("getComputedStyle(document.body).fontSize"))
                .isEqualTo("32px");

        for (int[] screen : new int[][] {{360, 640}, {844, 390}, {1280, 720}}) {
            tab.page().setViewportSize(screen[0], screen[1]);

            assertThat((List<?>) tab.page().evaluate("""
                    [...document.querySelectorAll('html, main, .name, .weapons > *, .opponents > *')]
                      .map(e => e.shadowRoot?.querySelector('[part=label]') ?? e)
                      .filter(e => e.scrollWidth > e.clientWidth).map(e => e.outerHTML.slice(0, 60))"""))
                    .as("at %d", screen[0])
                    .isEmpty();
            assertThat(tab.page().locator(".hands").boundingBox().height)
                    .as("at %d", screen[0])
                    .isGreaterThan(60);
        }
    }

    @Test
    void withForcedColoursShapesAreKept() {
        Tab tab = Tab.open(newPlayer(new NewContextOptions().setForcedColors(ForcedColors.ACTIVE)), server().url());

        assertThat(Stream.of(".hand:last-child", "#history").map(part -> style(tab, part, "forcedColorAdjust")))
                .containsOnly("none");
        assertThat(style(tab, ".hand:last-child > i", "backgroundColor")).isEqualTo("rgb(159, 227, 240)");
        assertThat(Stream.of("#your-score", "#rock", "#opponent-random").map(part -> style(tab, part, "outlineStyle")))
                .containsOnly("solid");
    }

    @Test
    void aThrowingKeyIsKeptFromTheBrowsersFindBar() {
        Tab tab = visit("");
        String taken =
                "key => !document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}))";

        assertThat(Stream.of("7", "a", "3").map(key -> tab.page().evaluate(taken, key)))
                .containsExactly(false, false, true);
        tab.waitForRounds(1);
    }

    private static String style(Tab tab, String selector, String property) {
        return (String)
                tab.page().locator(selector).evaluate("(e, property) => getComputedStyle(e)[property]", property);
    }
}
