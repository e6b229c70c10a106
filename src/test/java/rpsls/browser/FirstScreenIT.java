package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.LoadState;
import com.microsoft.playwright.options.WaitUntilState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.support.Chromium;

/** What a visitor sees, and can do, before Vaadin has loaded. */
class FirstScreenIT extends BrowserTest {
    private static final String BOXES = """
            name => document.fonts.ready.then(() => Object.fromEntries(
              [...document.querySelectorAll(`[${name}]`)].filter(e => e.textContent.trim()).map(e => {
                const {x, y, width, height} = e.getBoundingClientRect();
                return [e.getAttribute(name), [x, y, width, height].map(Math.round)];
              })))""";

    /** A page whose scripts are held back. */
    private record Loading(Tab tab, List<Route> held) {
        static Loading of(BrowserContext player, String url) {
            Loading loading = new Loading(new Tab(player.newPage()), new ArrayList<>());
            loading.tab.page().route("**/VAADIN/build/indexhtml*", loading.held::add);
            loading.tab.page().navigate(url, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
            loading.tab
                    .page()
                    .waitForFunction(
                            "document.readyState !== 'loading' && document.querySelector('link[rel=stylesheet]').sheet");
            loading.tab.page().waitForCondition(() -> !loading.held.isEmpty());
            return loading;
        }

        Tab finish() {
            held.get(0).resume();
            tab.waitFor(Tab.LIVE);
            tab.settle();
            return tab;
        }
    }

    @Test
    void eachKindOfLinkShowsItsOwnScreenWithNoHookAndNothingMovesWhenItComesAlive() {
        Tab host = DuelTabs.invite(newPlayer(), server().url(), "<b>Amy</b>");
        String invite = host.text("#invite-link");
        host.page().navigate(server().url() + "room");
        host.click("#create-room");
        String room = host.text("#room-link");
        Tab solo = visit("?opponent=mind-reader");
        solo.play("rock");

        assertStaysPut(phone(), server().url(), "rock", "paper", "scissors", "lizard", "spock");
        assertStaysPut(solo.page().context(), server().url(), "rock", "forecast");
        assertStaysPut(phone(), server().url() + "daily", "spock");
        assertStaysPut(phone(), invite, "name", "join");
        assertStaysPut(phone(), room, "name", "join");
        assertStaysPut(phone(), server().url() + "matches/" + solo.hook("match"), "result-card", "beat");
    }

    @SuppressWarnings("unchecked")
    private static void assertStaysPut(BrowserContext player, String url, String... parts) {
        Loading loading = Loading.of(player, url);
        assertThat(loading.tab
                        .page()
                        .locator("body [id]:not(#outlet), [data-rounds], b:text('Amy')")
                        .count())
                .isZero();
        Map<String, List<Integer>> early =
                (Map<String, List<Integer>>) loading.tab.page().evaluate(BOXES, "data-id");

        Map<String, List<Integer>> live =
                (Map<String, List<Integer>>) loading.finish().page().evaluate(BOXES, "id");

        assertThat(early).containsKeys(parts);
        early.remove("seal"); // The browser adds its own verdict.
        early.forEach((id, box) -> IntStream.range(0, 4)
                .forEach(side -> assertThat(live.get(id).get(side))
                        .as("%s of %s", id, url)
                        .isCloseTo(box.get(side), within(3))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "daily"})
    void anEarlyTapShowsAsPressedAndIsPlayedOnceAgainstASealThatTheBrowserHas(String path) {
        Loading loading = Loading.of(phone(), server().url() + path);
        loading.tab.page().dblclick("[data-id=lizard]");
        loading.tab.page().click("[data-id=rock]");
        loading.tab.waitFor("[data-id=lizard][data-pressed]");

        Tab tab = loading.finish();

        tab.waitFor("#seal[data-verified=true]");
        tab.settle();
        assertThat(tab.hook("rounds")).isEqualTo("1");
        assertThat(tab.hook("you")).isEqualTo("lizard");
    }

    @Test
    void anEarlyTapIsDroppedIfAnotherTabHasPlayedThatRound() {
        Tab other = visit("");
        Loading loading = Loading.of(other.page().context(), server().url());
        loading.tab.page().click("[data-id=lizard]");
        other.play("rock");

        assertThat(loading.finish().rounds()).isOne();
    }

    @Test
    void aNameThatIsTypedEarlyJoinsWithAnEarlyTap() {
        Tab host = DuelTabs.invite(newPlayer(), server().url(), "Amy");
        Loading loading = Loading.of(phone(), host.text("#invite-link"));
        loading.tab.page().fill("[data-id=name] input", "Zoë");
        loading.tab.page().click("[data-id=join]");

        loading.finish().waitFor("#rock");

        host.waitForText("Zoë");
    }

    @Test
    void theFirstLoadIsSmallAndFromThisServerAndItsFilesAreKeptForGood() {
        BrowserContext player = newPlayer();
        List<Response> replies = new ArrayList<>();
        player.onResponse(replies::add);
        List<String> asked = new ArrayList<>();
        player.onRequest(request -> asked.add(request.url()));
        List<String> failed = new ArrayList<>();
        player.onRequestFailed(request -> failed.add(request.url()));

        Tab tab = Tab.open(player, server().url());
        tab.page().waitForLoadState(LoadState.NETWORKIDLE);

        assertThat(failed).isEmpty();
        assertThat(asked).hasSizeBetween(5, 15).allMatch(url -> url.startsWith(server().url()));
        assertThat(replies).allMatch(Response::ok);
        assertThat(Chromium.downloads(tab.page()).values().stream()
                        .mapToInt(Integer::intValue)
                        .sum())
                .isBetween(300_000, 475_000);
        assertThat(replies)
                .filteredOn(reply -> reply.url().matches(".*/(VAADIN|theme)/.*"))
                .hasSizeGreaterThan(5)
                .allSatisfy(file ->
                        assertThat(file.headers().get("cache-control")).contains("max-age=31536000", "immutable"));

        tab.reload();

        assertThat(Chromium.downloads(tab.page()).keySet())
                .isNotEmpty()
                .allMatch(url -> url.contains("v-r=") || url.startsWith(server().url() + " "));
    }

    private BrowserContext phone() {
        return newPlayer(new NewContextOptions().setViewportSize(360, 640).setLocale("en-GB"));
    }
}
