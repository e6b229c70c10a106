package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rpsls.rules.Weapon;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;
import rpsls.text.Languages;
import rpsls.text.Texts;

class LanguagesIT extends BrowserTest {
    private final Map<Locale, Tab> tabs = new LinkedHashMap<>();
    private final List<String> faults = new ArrayList<>();

    /** Robots set each screen up once, and one tab for each language looks at them all. */
    @Test
    void everyScreenFitsTheSmallestPhoneInEveryLanguage() throws IOException {
        for (Locale language : new Languages().all()) {
            tabs.put(language, new Tab(speaking(language.toLanguageTag()).newPage()));
        }
        try (Wire wire = new Wire(server().port())) {
            for (Scene scene : List.of(
                    Scene.FINISHED_MATCH,
                    Scene.OPTIONS,
                    Scene.PUZZLE,
                    Scene.FINISHED_PUZZLE,
                    Scene.RIVAL,
                    Scene.CIRCLE,
                    Scene.INVITE,
                    Scene.DUEL,
                    Scene.REMATCH_ON_OFFER,
                    Scene.HOSTS_LOBBY,
                    Scene.ROOM_GAME,
                    Scene.FINISHED_ROOM)) {
                Robot player = new Robot();
                checkFit(player, scene.setUp(player, wire), scene.clicks());
            }

            Robot player = new Robot();
            player.open(wire, "", "opponent=mind-reader");
            IntStream.range(0, 4).forEach(round -> player.play(wire, Weapon.SCISSORS));
            checkFit(player, "", List.of("#settings"));
            player.playToTheEnd(wire);
            for (String address :
                    List.of("", "matches/" + player.matchId(), "stats", "ladder", "duel", "room", "rules")) {
                checkFit(player, address, List.of());
            }

            Robot entrant = new Robot();
            checkFit(entrant, Seating.room(wire, List.of(new Robot(), entrant), "goal=knockout"), List.of());
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void arabicRunsFromTheRightWithEachScoreOnItsOwnSide() {
        Page early = newPlayer(new NewContextOptions().setLocale("ar-EG").setJavaScriptEnabled(false))
                .newPage();
        for (String address : List.of("", "offline.html", "error")) {
            early.navigate(server().url() + address);
            assertThat(early.getAttribute("html", "dir")).as(address).isEqualTo("rtl");
        }

        Tab tab = Tab.open(speaking("ar-EG"), server().url() + "?opponent=random");
        do {
            tab.play("rock");
        } while (tab.hook("opponent").equals("rock"));
        Standard.check(tab);

        assertThat(tab.score()).matches("[01]:[01]");
        assertThat(leftOf(tab, "#your-score")).isGreaterThan(leftOf(tab, "#opponent-score"));
        assertThat(leftOf(tab, ".hand[data-weapon=rock]")).isGreaterThan(leftOf(tab, ".hand:not([data-weapon=rock])"));
        assertThat(tab.page().evaluate("document.querySelector('vaadin-connection-indicator').reconnectingText"))
                .asString()
                .startsWith(new Texts().say(Locale.forLanguageTag("ar"), "connection.reconnecting"));
    }

    @Test
    void aCountdownKeepsToItsDigits() {
        Tab tab = visit("rules");

        tab.page().evaluate("""
                () => {
                  const timer = Object.assign(document.createElement('p'), {textContent: '۱۰ ثانیه'});
                  document.querySelector('main').append(timer);
                  rpsls.countDown(timer, 2000, 'arabext');
                }""");

        tab.page().waitForFunction("/^[۱۲] /.test(document.querySelector('main > p').textContent)");
    }

    /** Checks a page, and then what each click opens on it. */
    private void checkFit(Robot player, String address, List<String> clicks) {
        for (Tab tab : tabs.values()) {
            tab.page().navigate("about:blank"); // A live page would reload when its cookies go.
            tab.page().context().clearCookies();
            tab.page().context().addCookies(cookiesOf(player));
            tab.page()
                    .navigate(server().url() + address, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        }
        tabs.forEach((language, tab) -> {
            tab.waitFor(Tab.LIVE);
            assertThat(tab.page().getAttribute("html", "lang")).isEqualTo(language.toLanguageTag());
            noteFaults(tab, "/" + address + " in " + language);
            for (String click : clicks) {
                tab.click(click);
                tab.waitFor("vaadin-dialog-overlay");
                noteFaults(tab, click + " in " + language);
            }
        });
    }

    private void noteFaults(Tab tab, String screen) {
        Standard.faultsAt(tab, 568, 320).forEach(fault -> faults.add(screen + ", on its side: " + fault));
        Standard.faultsAt(tab, 320, 568).forEach(fault -> faults.add(screen + ": " + fault));
    }

    private BrowserContext speaking(String language) {
        return newPlayer(new NewContextOptions().setLocale(language));
    }

    private static double leftOf(Tab tab, String selector) {
        return tab.page().locator(selector).boundingBox().x;
    }
}
