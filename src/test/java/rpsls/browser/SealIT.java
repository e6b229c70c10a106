package rpsls.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Response;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.rules.Sha256;
import rpsls.support.Chromium;
import rpsls.support.Programs;

class SealIT extends BrowserTest {

    @Test
    void theBrowserAndTheCommandLineBothConfirmTheSeal() throws Exception {
        Tab tab = visit("?opponent=mind-reader");
        String hash = tab.page().getAttribute("#seal", "data-hash");
        tab.play("rock");

        tab.waitFor("#seal[data-verified=true]");
        tab.click("#check-seal");
        tab.waitFor("#seal-verdict[data-check=same]");
        assertThat(tab.text("#seal-hash")).isEqualTo(hash);
        Standard.check(tab);
        Path sha256sum = Programs.require("This test needs sha256sum, from GNU coreutils.", Stream.of("sha256sum"));
        Process shell = new ProcessBuilder("sh", "-c", tab.text("#seal-command")).start();
        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
                .as("%s", sha256sum)
                .startsWith(hash);
    }

    @Test
    void theHashIsOneTapAwayBeforeTheFirstThrowWhichMovesNoControl() {
        Tab tab = visit("");
        tab.page().setViewportSize(360, 640);
        String hash = tab.page().getAttribute("#seal", "data-hash");
        String boxes = "all => all.map(control => JSON.stringify(control.getBoundingClientRect()))";
        Locator controls = tab.page().locator(".opponents > button, #check-seal, #options");
        Object before = controls.evaluateAll(boxes);
        assertThat(tab.text("#seal")).isEmpty();

        tab.click("#check-seal");

        assertThat(tab.text("#seal-next")).isEqualTo(hash);
        tab.closeDialog();
        tab.play("rock");
        tab.waitFor("#seal[data-verified=true] > [aria-label='The seal held']");
        assertThat(controls.evaluateAll(boxes)).isEqualTo(before);
    }

    @Test
    void aMoveThatIsChangedAfterItsSealIsFoundOutEvenAcrossAReloadAndTheWarningStaysForTheMatch() {
        Tab tab = visit("");
        server().database()
                .sql(
                        "update matches set pending_weapon = case pending_weapon when 'ROCK' then 'PAPER' else 'ROCK' end where id = ?")
                .param(tab.hook("match"))
                .update();
        tab.reload();

        tab.play("rock");

        tab.waitFor("#seal[data-verified=false][role=alert]");
        tab.waitForText("A seal is broken!");
        Standard.checkAxe(tab.page());

        tab.play("rock");
        tab.reload();
        tab.click("#seal[data-verified=false] #check-seal");
        tab.waitForText("The seal of round 1 in this match was broken");
        tab.closeDialog();

        tab.click("#opponent-habit");
        tab.waitForRounds(0);
        tab.play("rock");
        tab.waitFor("#seal[data-verified=true]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'other:1:' + opponent", "match + ':2:' + opponent", "match + ':1:well'"})
    void aTextThatHashesRightButNamesAnotherMatchRoundOrWeaponIsBroken(String named) {
        Tab tab = visit("");
        tab.play("rock");
        tab.waitFor("#seal[data-verified=true]");
        String text = tab.page().evaluate("(({match, opponent}) => " + named + ")(board.dataset)") + ":salt";

        tab.page().evaluate("""
                ([text, hash]) => {
                  sessionStorage.rpslsSeals = JSON.stringify({[board.dataset.match + ':1']: hash});
                  seal.dataset.opened = text;
                }""", List.of(text, Sha256.hex(text)));

        tab.waitFor("#seal[data-verified=false]");
    }

    @Test
    void onPlainHttpThePageSaysThatItCannotHashAndLeavesTheCommand() {
        Tab tab = Tab.open(newPlayer(), server().url().replace("localhost", Chromium.INSECURE_HOST));
        tab.play("rock");

        tab.waitFor("#seal[data-verified=unavailable]");
        tab.click("#check-seal");
        tab.waitForText("Use the command below instead");
        assertThat(tab.text("#seal-command")).endsWith("| sha256sum");
    }

    @Test
    void theSaltReachesTheBrowserOnlyWithTheReveal() {
        Tab tab = visit("");
        List<Response> replies = new ArrayList<>();
        tab.page().onResponse(reply -> {
            if (reply.url().contains("v-r=")) {
                replies.add(reply);
            }
        });
        tab.reload();
        tab.play("rock");
        String before = List.copyOf(replies).stream().map(Response::text).collect(joining())
                + tab.page().content();
        String hash = tab.page().getAttribute("#seal", "data-hash");

        tab.play("rock");

        String salt = tab.page().getAttribute("#seal", "data-opened").replaceAll(".*:", "");
        assertThat(before).contains(hash).doesNotContain(salt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"habit", "mind-reader"})
    void whatAnOpponentSaysFitsTheBoard(String opponent) {
        Tab tab = visit("?opponent=" + opponent);
        IntStream.range(0, 6).forEach(round -> tab.play("scissors"));
        Standard.check(tab);

        tab.playToTheEnd();

        Standard.check(tab);
    }
}
