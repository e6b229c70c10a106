package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** Requests that are slow, are never answered, or meet a server that has forgotten their session. */
class LostRequestsIT extends BrowserTest {
    private static final int SLOW_MILLIS = 11_000;

    /** The tabs wait side by side, so that the game's patience has to be sat out only once. */
    @Test
    void aPageThatGetsNoAnswerRecoversWithNothingDoubledAndASlowOneIsLeftAlone() {
        Tab solo = visit("");
        Tab puzzle = visit("daily");
        Tab duel = open(Scene.DUEL);
        Tab room = open(Scene.ROOM_GAME);
        Tab form = visit("room");
        Tab slow = visit("");
        List<Tab> stuck = List.of(solo, puzzle, duel, room, form);
        Stream.concat(stuck.stream(), Stream.of(slow))
                .forEach(tab -> tab.page().evaluate("document.body.classList.add('first-load')"));
        List<Route> late = new ArrayList<>();
        slow.page().route(url -> url.contains("v-r=uidl"), late::add);
        for (Tab tab : stuck) {
            // The solo throw reaches the server, and only its answer is lost.
            tab.page().route(url -> url.contains("v-r=uidl"), request -> {
                if (request.request().postData().contains("ui-navigate")) {
                    request.resume();
                    tab.page().unrouteAll();
                } else if (tab.equals(solo)) {
                    request.fetch();
                }
            });
        }

        stuck.forEach(tab -> tab.click(tab.equals(form) ? "#create-room" : "#rock"));
        slow.click("#rock");
        slow.page().waitForTimeout(SLOW_MILLIS);
        List.copyOf(late).forEach(Route::resume);
        slow.page().unrouteAll();

        solo.waitFor("body:not(.first-load) #board[data-rounds='1']");
        Stream.of(puzzle, duel, room).forEach(tab -> tab.waitForText("That throw did not arrive"));
        form.waitForText("That did not arrive");
        assertThat(solo.page().getByText("did not arrive").count()).isZero();
        room.lockIn("rock");
        slow.waitFor("body.first-load #board[data-rounds='1']");
    }

    @ParameterizedTest
    @CsvSource({"PUZZLE, rock", "ROOM_GAME, rock", "ROOM_GAME, reveal"})
    void theFirstTapAfterTheSessionHasGoneIsAskedForAgain(Scene scene, String button) {
        Tab tab = open(scene);
        String before = tab.hook("state") + tab.rounds();
        tab.page().context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("rpsls_session"));

        tab.click("#" + button);

        tab.waitForText("did not arrive");
        assertThat(tab.hook("state") + tab.rounds()).isEqualTo(before);
    }

    /** Its pages do not poll, which would find the fault out before any tap. */
    private Tab open(Scene scene) {
        Robot robot = new Robot();
        try (Wire wire = new Wire(server().port())) {
            String address = scene.setUp(robot, wire);
            return Tab.open(DuelTabs.withoutPulse(browserOf(robot)), server().url() + address);
        }
    }
}
