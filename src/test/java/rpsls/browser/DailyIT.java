package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Browser.NewContextOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DailyIT extends BrowserTest {
    @Test
    void thePuzzleIsOfThePlayersOwnDayAndMeetsTheStandardFromItsFirstThrowToItsEnding() {
        String zone = "Pacific/Kiritimati";
        LocalDate before = LocalDate.now(ZoneId.of(zone));
        Tab tab = Tab.open(
                newPlayer(new NewContextOptions().setTimezoneId(zone).setLocale("de")), server().url() + "daily");
        assertThat(LocalDate.parse(tab.hook("puzzle"))).isBetween(before, LocalDate.now(ZoneId.of(zone)));
        Standard.checkFit(tab);

        IntStream.range(0, 14).forEach(round -> tab.play("spock"));
        tab.waitFor("#seal[data-verified=true]");
        Standard.check(tab);
        while (tab.hook("state").equals("choosing")) {
            tab.play("spock");
        }
        tab.waitFor("#habit");
        Standard.check(tab);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "daily"})
    void aChatAppGetsWordsAndAPictureWithNoSession(String path) throws IOException {
        Document page =
                Jsoup.parse(newPlayer().request().get(server().url() + path).text());

        APIResponse picture = newPlayer()
                .request()
                .get(page.expectFirst("meta[property=og:image]").attr("content"));

        assertThat(page.expectFirst("meta[property=og:title]").attr("content"))
                .contains(path.isEmpty() ? "Spock" : "puzzle");
        assertThat(ImageIO.read(new ByteArrayInputStream(picture.body())).getWidth())
                .isEqualTo(1200);
        assertThat(picture.headers()).doesNotContainKey("set-cookie");
    }
}
