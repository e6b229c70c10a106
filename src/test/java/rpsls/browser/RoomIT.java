package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

class RoomIT extends BrowserTest {
    @Test
    void aRoomIsPlayedThroughByKeyboardAndMeetsTheStandardOnEveryScreen() {
        Tab host = visit("room");
        Standard.check(host);
        host.click("summary");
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
        assertThat(unnamed.page().locator("#rock").count())
                .as("the hook, in the lobby")
                .isZero();
        assertThat(unnamed.page().locator(".weapons").isVisible())
                .as("the weapons, in the lobby")
                .isFalse();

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
        assertThat(host.text("#chosen")).isEqualTo("<i>Amy</i>");
        assertThat(amy.text("#chosen")).isEqualTo("<i>Amy</i>");
        Standard.check(host);
        host.click("#again");
        unnamed.waitFor("#room[data-state=lobby][data-players='3']");
    }

    @Test
    void enterInTheFormMakesTheRoomWhosePageBeginsAtItsTop() {
        Tab host = Tab.open(newPlayer(new NewContextOptions().setViewportSize(844, 340)), server().url() + "room");
        host.page().fill("#name input", "Amy");
        host.page().evaluate("document.querySelector('main').scrollTop = 1000");

        host.page().keyboard().press("Enter");

        host.waitForText("You are Amy");
        assertThat(host.page().evaluate("document.querySelector('main').scrollTop"))
                .isEqualTo(0);
    }

    private static void press(Tab tab, String key) {
        tab.waitFor("#room[data-state=choosing]");
        tab.pause();
        tab.page().keyboard().press(key);
    }

    @Test
    void aClassOfThirtyPlaysForPointsWhileOneIsLateOneLeavesAndTheServerRestarts() {
        Tab teacher = visit("room?goal=points&rounds=5&timer=60");
        teacher.click("#create-room");
        String link = teacher.text("#room-link");
        String room = link.substring(server().url().length());
        Tab leaver = joinOnAPhone(link);
        List<Robot> pupils = Stream.generate(Robot::new).limit(28).toList();
        inTurn(pupils, room, "join");
        teacher.waitFor("#room[data-players='30']");
        teacher.click("#start");
        leaver.waitFor("#countdown");
        leaver.page().waitForFunction("window.awake === 1");

        inTurn(pupils, room, "rock");
        press(leaver, "1");
        press(teacher, "2");
        teacher.waitForRounds(1);
        Tab late = joinOnAPhone(link);
        teacher.waitFor("#roster li:nth-child(31)");
        Standard.check(leaver);
        leaver.page().close();

        inTurn(pupils, room, "scissors");
        Tab.awaitRecovery(List.of(teacher, late), () -> {
            server().kill();
            server().start();
        });
        assertThat(teacher.text("#room-counts")).contains("28 of 30 have thrown");
        assertThat(late.page().locator("#take-over").isVisible()).isFalse();
        for (int round = 2; round <= 5; round++) {
            if (round > 2) {
                inTurn(pupils, room, "scissors");
            }
            press(teacher, "1");
            teacher.waitForText("29 of 30 have thrown");
            teacher.click("#reveal");
            teacher.waitForRounds(round);
        }

        teacher.waitFor("#pooled[data-throws='146']");
        late.waitFor("#pooled[data-throws='146']");
        assertThat(teacher.page().locator("#standings li").count()).isEqualTo(30);
        assertThat(teacher.text("#chosen")).isEqualTo("Player #1");
        assertThat(late.text("#chosen")).isEqualTo("Player #1");
        late.page().waitForFunction("window.awake === 0");
        Standard.checkAxe(teacher.page());
        Standard.check(late);
    }

    @Test
    void aKnockoutIsPlayedToItsPodiumWithAFanCheering() {
        try (Wire wire = new Wire(server().port())) {
            List<Robot> four = Stream.generate(Robot::new).limit(4).toList();
            String room = Seating.room(wire, four, "goal=knockout");
            Tab host = Tab.open(browserOf(four.get(0)), server().url() + room);
            String rival = host.text("#rival");
            Robot loser = four.get(Integer.parseInt(rival.replaceAll("\\D", "")) - 1);
            List<Robot> others =
                    four.stream().skip(1).filter(robot -> robot != loser).toList();
            Tab fan = Tab.open(browserOf(loser), server().url() + room);
            Standard.checkAxe(host.page());
            Standard.check(fan);

            press(host, "2");
            press(fan, "1");
            others.get(0).click(wire, "paper");
            others.get(1).click(wire, "rock");
            fan.waitFor("#champion");
            Standard.check(fan);
            fan.click("#cheer");
            host.waitFor("#pairs [data-cheering]");
            Standard.check(host);
            for (int round = 1; round <= 2; round++) {
                host.waitForRounds(round);
                press(host, "3");
                while (others.get(0).rounds() < round) {
                    others.get(0).poll(wire);
                }
                others.get(0).click(wire, "paper");
            }

            host.waitFor("#podium");
            assertThat(fan.text("#chosen")).isEqualTo("Player #1");
            Standard.check(host);
        }
    }

    @Test
    void aWakeLockThatWasRefusedIsAskedForAgainAtTheNextTap() {
        try (Wire wire = new Wire(server().port())) {
            Robot waiting = new Robot();
            String room = Seating.room(wire, List.of(new Robot(), waiting), "");
            BrowserContext phone = browserOf(waiting);
            phone.addInitScript("""
                window.awake = 0;
                WakeLock.prototype.request = async () => {
                  if (window.event?.type !== 'click') throw new DOMException('No tap', 'NotAllowedError');
                  awake++;
                  return {released: false};
                }""");
            Tab tab = Tab.open(phone, server().url() + room);

            tab.lockIn("rock");
            tab.click("#result");

            assertThat(tab.page().evaluate("window.awake")).isEqualTo(1);
        }
    }

    @Test
    void aTapThatWasMeantForARoundThatIsGoneIsNotSpentOnTheNext() {
        try (Wire wire = new Wire(server().port())) {
            Robot host = new Robot();
            Robot slow = new Robot();
            String room = Seating.room(wire, List.of(host, slow), "goal=points");
            Tab tab = Tab.open(browserOf(slow), server().url() + room);
            tab.page().evaluate("""
        () => new MutationObserver(() => setTimeout(() => document.querySelector('#spock').click(), 100))
            .observe(document.querySelector('#room'), {attributeFilter: ['data-rounds']})""");
            tab.pause();

            host.click(wire, "reveal");

            tab.waitFor("[data-rounds='1']");
            tab.page().waitForTimeout(200);
            tab.settle();
            assertThat(tab.hook("state")).isEqualTo("choosing");
            tab.lockIn("rock");
        }
    }

    /** Its {@code window.awake} counts the locks that keep its screen on. */
    private Tab joinOnAPhone(String link) {
        BrowserContext phone = newPlayer();
        phone.addInitScript(
                "window.awake = 0; WakeLock.prototype.request = async () => (awake++, {release: () => awake--})");
        Tab tab = Tab.open(phone, link);
        tab.click("#join");
        tab.waitFor("#leave");
        return tab;
    }

    private static void inTurn(List<Robot> pupils, String room, String button) {
        try (Wire wire = new Wire(server().port())) {
            for (Robot pupil : pupils) {
                pupil.open(wire, room, "");
                pupil.press(wire, button);
                pupil.leave(wire);
            }
        }
    }
}
