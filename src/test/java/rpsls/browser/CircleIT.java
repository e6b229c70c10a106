package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import rpsls.support.Robot;
import rpsls.support.Wire;

class CircleIT extends BrowserTest {
    private static final String LONG_NAME = "Wilhelmina-Maximiliane ";

    @Test
    void aCircleOfFiftyWithLongNamesFitsAPhoneAndFollowsAResult() {
        try (Wire wire = new Wire(server().port())) {
            Robot maker = new Robot();
            Scene.FINISHED_PUZZLE.setUp(maker, wire);
            Tab tab = Tab.open(browserOf(maker), server().url() + "daily");
            tab.click("#create-circle");
            String link = tab.text("#circle-link");
            Standard.check(tab);

            Tab friend = Tab.open(newPlayer(), link);
            Standard.check(friend);
            friend.page().fill("#name input", "<b>Zoë</b>");
            friend.click("#join");
            Robot last = null;
            for (int member = 3; member <= 50; member++) {
                last = new Robot();
                last.open(wire, link.replace(server().url(), ""), "");
                last.press(wire, "join");
            }
            server().database()
                    .sql(
                            "update players set name = ? where name is null and id in (select player_id from circle_members)")
                    .param(LONG_NAME)
                    .update();
            Scene.FINISHED_PUZZLE.setUp(last, wire);

            tab.waitFor("#circle[data-members='50'] tr:nth-child(2) [data-wins]");
            assertThat(tab.page().getByRole(AriaRole.ROWHEADER).allTextContents())
                    .contains("<b>Zoë</b>")
                    .doesNotHaveDuplicates();
            Standard.check(tab);
            tab.click("#to-puzzle");
            tab.waitFor("#circles-today");
            Standard.check(tab);
            tab.click("#past-puzzles");
            tab.waitFor("#past-days");
            Standard.check(tab);
        }
    }

    @Test
    void aSharedResultSpoilsNothingAndItsStripFitsAndTheFrontPageSendsItOn() {
        Robot sharer = new Robot();
        try (Wire wire = new Wire(server().port())) {
            Scene.FINISHED_PUZZLE.setUp(sharer, wire);
        }
        Document preview = Jsoup.parse(newPlayer()
                .request()
                .get(server().url() + "daily?beat=" + sharer.matchId())
                .text());
        assertThat(preview.title()).contains("Not cracked");
        assertThat(preview.select("[data-hands], [data-you]")).isEmpty();

        Tab friend = Tab.open(
                newPlayer(new NewContextOptions().setTimezoneId("UTC").setLocale("de")),
                server().url() + "?beat=" + sharer.matchId());
        friend.waitFor("#to-beat");
        Standard.check(friend);

        friend.page().setViewportSize(360, 640);
        friend.page().navigate(server().url() + "matches/" + sharer.matchId());
        friend.waitFor("#result-card");
        BoundingBox strip = friend.page().locator("#result-card .strip").boundingBox();
        assertThat(strip.x).isNotNegative();
        assertThat(strip.x + strip.width).isLessThanOrEqualTo(360);
    }
}
