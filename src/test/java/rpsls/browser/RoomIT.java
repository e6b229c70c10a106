package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RoomIT extends BrowserTest {
    @Test
    void aRoomIsPlayedThroughByKeyboardAndMeetsTheStandardOnEveryScreen() {
        Tab host = visit("room");
        Standard.check(host);
        host.page().fill("#question input", "<b>Who</b> takes the notes?");
        host.click("#create-room");
        Tab amy = Tab.open(newPlayer(), host.text("#room-link").toLowerCase(Locale.ROOT));
        Standard.check(amy);
        amy.page().fill("#name input", "<i>Amy</i>");
        amy.page().keyboard().press("Enter");
        Tab unnamed = visit("room");
        unnamed.page().fill("#code input", host.text("#room-code"));
        unnamed.page().keyboard().press("Enter");
        unnamed.click("#join");
        host.waitFor("#room[data-players='3']");
        Standard.checkAxe(host.page());
        Standard.check(unnamed);

        host.page().locator("#start").press("Enter");
        press(amy, "1");
        press(unnamed, "1");
        host.waitForText("2 of 3 have thrown");
        Standard.check(host);
        press(host, "3");
        amy.waitForText("Your Rock beat 1 and lost to 0. You stay in.");
        Standard.check(amy);

        press(amy, "2");
        amy.waitFor("[data-state=waiting]");
        amy.reload();
        press(unnamed, "1");
        assertThat(List.of(host.text("#chosen"), amy.text("#chosen"))).containsOnly("<i>Amy</i>");
        Standard.check(host);
        host.click("#again");
        unnamed.waitFor("#room[data-state=lobby][data-players='3']");
    }

    private static void press(Tab tab, String key) {
        tab.waitFor("#room[data-state=choosing]");
        tab.pause();
        tab.page().keyboard().press(key);
    }
}
