package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;

/** What every screen has to meet: no axe violation in either theme, and a fit on small phones either way up. */
final class Standard {

    private static final int[][] SCREENS = {{320, 568}, {568, 320}, {360, 640}, {844, 390}, {1280, 800}};

    private static final String FAULTS = """
            () => {
              const root = document.querySelector('vaadin-dialog-overlay') ?? document.body;
              const shown = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
              const box = e => e.getBoundingClientRect();
              const name = e => e.id || e.textContent.trim() || e.className || e.localName;
              const main = document.querySelector('main');
              const mayScroll = shown('#result-card,  #share-text').length > 0;
              const faults = shown('a, button, vaadin-button, vaadin-radio-button, vaadin-text-field')
                .filter(e => box(e).width < 43.9 || box(e).height < 43.9).map(e => 'small: ' + name(e));
              if (main.scrollWidth > main.clientWidth) faults.push('scrolls sideways');
              if (shown('.table').length && !mayScroll && main.scrollHeight > main.clientHeight) faults.push('scrolls');
              for (const e of shown('.toolbar a, #settings, .table vaadin-button, .table button, .table a, #forecast, #debrief, [theme~=badge], #result')) {
                const b = box(e);
                if (b.left < 0 || b.top < 0 || b.right > innerWidth || (b.bottom > innerHeight && !mayScroll)) faults.push('off screen: ' + name(e));
              }
              for (const e of shown('.words')) {
                if (box(e).height > box(e.parentElement).height + 1) faults.push('the result overlaps its neighbours');
              }
              for (const e of shown('vaadin-button')) {
                const label = e.shadowRoot.querySelector('[part=label]');
                if (label.clientWidth > 1 && label.scrollWidth > label.clientWidth) faults.push('cut off: ' + name(e));
              }
              return faults;
            }""";

    private Standard() {}

    static void check(Tab tab) {
        Page page = tab.page();
        checkFit(tab);
        for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.setViewportSize(scheme == ColorScheme.DARK ? 360 : 1280, 800);
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            checkAxe(page);
        }
    }

    static void checkFit(Tab tab) {
        for (int[] screen : SCREENS) {
            assertThat(faultsAt(tab, screen[0], screen[1]))
                    .as("at %d by %d", screen[0], screen[1])
                    .isEmpty();
        }
    }

    static List<String> faultsAt(Tab tab, int width, int height) {
        tab.page().setViewportSize(width, height);
        waitForStillness(tab.page());
        return ((List<?>) tab.page().evaluate(FAULTS))
                .stream().map(String::valueOf).toList();
    }

    static void checkAxe(Page page) {
        waitForStillness(page);
        assertThat(new AxeBuilder(page).setLegacyMode(true).analyze().getViolations())
                .extracting(rule -> rule.getId() + ": "
                        + rule.getNodes().stream()
                                .map(node -> node.getHtml() + node.getFailureSummary())
                                .toList())
                .isEmpty();
    }

    private static void waitForStillness(Page page) {
        // Animations are run to their ends, not waited for.
        page.waitForFunction("""
                () => {
                  const animations = root => [...root.getAnimations(),
                    ...[...root.querySelectorAll('*')].flatMap(e => e.shadowRoot ? animations(e.shadowRoot) : [])];
                  animations(document).filter(a => a.effect.getTiming().iterations < Infinity).forEach(a => a.finish());
                  return !document.querySelector('[opening], [closing]');
                }""");
    }
}
