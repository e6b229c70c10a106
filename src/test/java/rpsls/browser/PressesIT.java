package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import rpsls.rules.Weapon;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** Presses that come twice, or late. */
class PressesIT extends BrowserTest {
    private static final String GUARDED =
            ":is(vaadin-dialog-overlay[opened], body:not(:has(vaadin-dialog-overlay[opened]))) [data-guarded]:not([disabled]):visible";
    private static final int LATE_MILLIS = 450;

    /** Logs each click that gets through to a control, and keeps the game's second from running out on a slow machine. */
    private static final String WATCH = """
            () => {
              if (window.paused) return;
              document.addEventListener('click', event => {
                const control = event.target.closest('vaadin-button, button, a');
                if (control) console.log('pressed ' + (control.id || control.textContent));
              }, true);
              const later = setTimeout;
              window.paused = [];
              window.setTimeout = (run, millis, ...rest) => millis === 1000 ? -paused.push(run) : later(run, millis, ...rest);
            }""";

    static Stream<Arguments> scenes() {
        return Stream.of(Scene.values())
                .filter(scene -> scene != Scene.PUZZLE) // It has only its weapons.
                .flatMap(scene -> Stream.of(Arguments.of(scene, 360, 640), Arguments.of(scene, 844, 340)));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void eachGuardedButtonThatIsPressedTwiceAndAgainLateCountsOnce(Scene scene, int width, int height) {
        Tab tab = open(scene, width, height);
        List<String> ids = idsOfGuardedButtons(tab);
        assertThat(ids).isNotEmpty();

        for (String id : new LinkedHashSet<>(ids)) {
            if (!id.equals(ids.get(0))) {
                tab = open(scene, width, height);
            }
            pressThreeTimes(tab, tab.page().locator(GUARDED).nth(ids.indexOf(id)));
            if (tab.page().locator("#confirm").count() > 0) {
                pressThreeTimes(tab, tab.page().locator("#confirm"));
            }
            tab.page().context().close();
        }
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "844, 340", "568, 320"})
    void oneTapTooManyAtThePuzzleSpendsNothingAndTheTableCoversNoWeapon(int width, int height) {
        Robot robot = new Robot();
        try (Wire wire = new Wire(server().port())) {
            robot.open(wire, "daily", "");
            IntStream.range(0, 15).forEach(round -> robot.play(wire, Weapon.ROCK));
        }
        Tab tab = Tab.open(browserOf(robot), server().url() + "daily");
        tab.page().setViewportSize(width, height);
        BoundingBox table = tab.page().locator("#history").boundingBox();
        BoundingBox weapons = tab.page().locator(".weapons").boundingBox();
        assertThat(table.y + table.height).isLessThanOrEqualTo(weapons.y);

        tab.page().evaluate(WATCH);
        while (tab.hook("state").equals("choosing")) {
            tab.play("rock");
        }
        tab.page().waitForTimeout(LATE_MILLIS);
        tab.page()
                .evaluate(
                        "document.addEventListener('click', e => window.hit ||= !!e.target.closest('a, button, vaadin-button'), true)");
        IntStream.range(0, 5)
                .forEach(weapon -> tab.page()
                        .mouse()
                        .click(weapons.x + weapons.width * (weapon + 0.5) / 5, weapons.y + weapons.height / 2));
        tab.settle();

        assertThat(tab.page().evaluate("window.hit")).as("a control was hit").isEqualTo(false);
    }

    @Test
    void revealIsDisabledForAMomentWhenTheLastThrowHasJustEndedItsRound() {
        Robot host = new Robot();
        Robot other = new Robot();
        try (Wire wire = new Wire(server().port())) {
            String room = Seating.room(wire, List.of(host, other), "");
            Tab tab = Tab.open(browserOf(host), server().url() + room);
            tab.lockIn("rock");
            tab.page().evaluate(WATCH);

            other.play(wire, Weapon.ROCK);
            tab.waitForRounds(1);

            assertThat(tab.page().isEnabled("#reveal")).isFalse();
            assertThat(tab.page().isEnabled("#rock")).isTrue();
        }
    }

    @Test
    void aMatchThatEndsByKeyboardMovesTheFocusToTheResult() {
        Tab solo = visit("?format=first-to-3");
        solo.page().focus("#opponent-random");
        while (!solo.hook("state").equals("finished")) {
            int rounds = solo.rounds();
            solo.pause();
            solo.page().keyboard().press("2");
            solo.waitForRounds(rounds + 1);
        }
        solo.page().keyboard().press("Enter");
        solo.settle();
        assertThat(solo.hook("state")).isEqualTo("finished");
        assertThat(solo.focused()).isEqualTo("result");
    }

    @ParameterizedTest
    @EnumSource(names = {"PUZZLE", "ROOM_GAME"})
    void theRulesLeadBackToWhereOneWasByTheirButtonAndByBack(Scene scene) {
        Tab tab = open(scene, 360, 640);
        String address = tab.page().url();
        Object entries = tab.page().evaluate("navigation.currentEntry.index");

        for (Runnable back : List.<Runnable>of(
                () -> tab.click("#back-to-game"), () -> tab.page().goBack())) {
            tab.click("a[href=rules]");
            tab.waitFor(".sentences");
            back.run();
            tab.waitFor("body:not(:has(vaadin-dialog-overlay)) [data-state]");
            tab.page().waitForFunction("entries => navigation.currentEntry.index === entries", entries);
            assertThat(tab.page().url()).isEqualTo(address);
        }
    }

    @Test
    void aResignationWithAMoveLockedShowsTheLastRoundAsItWas() {
        DuelTabs duel = DuelTabs.between(newPlayer(), newPlayer(), server().url());
        duel.play("paper", "rock");
        duel.host().lockIn("lizard");

        duel.host().click("#resign");
        duel.host().waitFor("#confirm");
        Standard.check(duel.host());
        duel.host().click("#confirm");

        duel.host().waitFor("#board[data-result=loss]");
        Standard.checkFit(duel.host());
        Function<String, Double> width = weapon ->
                duel.host().page().locator(".hand[data-weapon=" + weapon + "]").boundingBox().width;
        assertThat(width.apply("paper")).isGreaterThan(width.apply("rock"));
    }

    private Tab open(Scene scene, int width, int height) {
        Robot robot = new Robot();
        try (Wire wire = new Wire(server().port())) {
            String address = scene.setUp(robot, wire);
            Tab tab = new Tab(browserOf(robot).newPage());
            tab.page().setViewportSize(width, height);
            tab.page().navigate(server().url() + address);
            tab.waitFor(Tab.LIVE);
            assertThat(tab.page().locator("[data-held]").count())
                    .as("on a first load")
                    .isZero();
            scene.clicks().forEach(tab::click);
            tab.settle();
            return tab;
        }
    }

    /** Of several that differ only by a number, one is enough. */
    @SuppressWarnings("unchecked")
    private static List<String> idsOfGuardedButtons(Tab tab) {
        tab.waitFor(GUARDED);
        return (List<String>)
                tab.page().locator(GUARDED).evaluateAll("all => all.map(button => button.id.replace(/-\\d+$/, ''))");
    }

    private static void pressThreeTimes(Tab tab, Locator button) {
        Page page = tab.page();
        page.evaluate("window.paused?.splice(0).forEach(run => run())");
        button.and(page.locator(":not([data-held])")).scrollIntoViewIfNeeded();
        BoundingBox box = button.boundingBox();
        String before = page.innerText("body");
        List<String> pressed = new ArrayList<>();
        page.onConsoleMessage(message -> {
            if (message.text().startsWith("pressed ")) {
                pressed.add(message.text());
            }
        });
        page.evaluate(WATCH);

        page.mouse().dblclick(box.x + box.width / 2, box.y + box.height / 2);
        page.waitForFunction("before => document.body.innerText !== before", before);
        page.waitForTimeout(LATE_MILLIS);
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
        page.waitForTimeout(50);

        assertThat(pressed).hasSize(1);
    }
}
