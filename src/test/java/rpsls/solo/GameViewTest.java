package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import elemental.json.JsonObject;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Weapon;
import rpsls.support.ViewTest;

class GameViewTest extends ViewTest {

    @Test
    void aNewBoardAsksForAWeaponAndTheFirstClickIsAThrow() {
        computerWillThrow(ROCK);
        assertThat(text("result")).contains("Choose your weapon");

        click("spock");

        assertThat(text("result")).contains("You win the round", "Spock vaporizes Rock");
        assertThat(text("your-score")).isEqualTo("1");
        assertThat(text("opponent-score")).isEqualTo("0");
        assertThat(hook("rounds")).isEqualTo("1");
        assertThat(hook("state")).isEqualTo("choosing");
        assertThat(hook("you")).isEqualTo("spock");
        assertThat(hook("opponent")).isEqualTo("rock");
    }

    @Test
    void theSameResultTwiceIsAnnouncedTwiceWithBothWeaponsAndTheScore() {
        computerWillThrow(ROCK, ROCK);
        click("rock");
        String first = text("result");
        click("rock");

        assertThat(first).contains("Great minds!", "Round 1. You: Rock. Random: Rock. Score: 0 to 0.");
        assertThat(text("result")).contains("Great minds!", "Round 2. You: Rock. Random: Rock. Score: 0 to 0.");
    }

    @Test
    void aDoubleClickPlaysOneRound() {
        click("rock");
        fire(find("rock").getElement(), "click", eventAfter(120));

        assertThat(hook("rounds")).isEqualTo("1");
    }

    @Test
    void aSecondClickOnTheSameRoundPlaysNothing() {
        JsonObject first = eventAfter(1000);
        JsonObject impatient = eventAfter(2000);

        fire(find("rock").getElement(), "click", first);
        fire(find("rock").getElement(), "click", impatient);

        assertThat(hook("rounds")).isEqualTo("1");
        assertThat(notices()).isEmpty();
    }

    @Test
    void keysFollowTheSpokenOrder() {
        assertThat(Stream.of("rock", "paper", "scissors", "lizard", "spock")
                        .map(id -> find(id).getElement().getAttribute("aria-keyshortcuts")))
                .containsExactly("1", "2", "3", "4", "5");
    }

    @Test
    void aDoubleClickOnPlayAgainStartsOneMatchAndThrowsNothingInIt() {
        open("?format=first-to-3");
        play(PAPER, ROCK, ROCK, ROCK);
        String finished = hook("match");
        assertThat(text("result")).contains("You win the match!");

        click("play-again");
        fire(find("rock").getElement(), "click", eventAfter(100));

        assertThat(hook("match")).isNotEqualTo(finished);
        assertThat(hook("rounds")).isEqualTo("0");
    }

    @Test
    void aPressOnAnOpponentThatWasMadeBeforeTheMatchEndedLeavesTheEnding() {
        open("?format=first-to-3");
        play(PAPER, ROCK, ROCK);
        JsonObject early = eventAfter(1000);
        while (!hook("state").equals("finished")) {
            click("paper");
        }

        opponentTabs().forEach(tab -> fire(tab, "click", early));

        assertThat(hook("state")).isEqualTo("finished");
    }

    @Test
    void theClassicGameHasThreeButtons() {
        tap("options");
        tap("weapons-3");

        assertThat(Stream.of(Weapon.values()).filter(weapon -> isShown(weapon.slug())))
                .containsExactly(ROCK, PAPER, SCISSORS);
    }

    @Test
    void aNewSessionHasTheSameMatchAndSettingsAndAsksForTheNextThrow() {
        open("?format=endless&weapons=3");
        play(ROCK, PAPER);
        String match = hook("match");

        openSessionOf(player);

        assertThat(hook("match")).isEqualTo(match);
        assertThat(text("opponent-score")).isEqualTo("1");
        assertThat(soloSettings()).containsExactly("opponent-random", "format-endless", "weapons-3");
        assertThat(pageText()).contains("Welcome back!", "Round 2");
    }

    @Test
    void aStaleTabCatchesUpInsteadOfPlaying() {
        soloDriver.play(player, matchOnShow(), 1, LIZARD);

        click("rock");

        assertThat(hook("rounds")).isEqualTo("1");
        assertThat(hook("you")).isEqualTo("lizard");
        assertThat(notices()).singleElement().asString().contains("moved on");
    }

    @Test
    void anAddressKeepsAMatchThatHasItsSettingsAndWhatItLeavesOut() {
        open("?weapons=3");
        play(ROCK, ROCK);
        String match = hook("match");

        open("?Format=10-ROUNDS");
        assertThat(hook("match")).isEqualTo(match);

        open("?format=First to 5");
        assertThat(hook("match")).isNotEqualTo(match);
        assertThat(soloSettings()).contains("format-first-to-5", "weapons-3");
    }

    @Test
    void anUnknownValueGetsANoticeThatListsTheValidOnes() {
        open("?format=best-of-7");

        assertThat(notices())
                .singleElement()
                .asString()
                .contains("best-of-7", "10-rounds, first-to-3, first-to-5, endless");
        assertThat(soloSettings()).contains("format-10-rounds");
    }

    @Test
    void theHistoryKeepsTheLastTenRounds() {
        open("?format=endless");
        play(ROCK, PAPER, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, SCISSORS);

        assertThat(Jsoup.parse(find("history").getElement().getProperty("innerHTML"))
                        .select("li"))
                .extracting(round -> round.attr("data-you") + " " + round.attr("data-opponent") + ", " + round.text())
                .hasSize(10)
                .startsWith("rock rock, Draw: Both threw Rock")
                .endsWith("rock scissors, Win: Rock crushes Scissors");
    }

    @Test
    void leavingAMatchCanBeUndoneWithItsSealUntilTheNextThrow() {
        play(ROCK, SCISSORS, PAPER, SCISSORS);
        String match = hook("match");
        String seal = find("seal").getElement().getAttribute("data-hash");

        pickOpponent(OpponentKind.HABIT);
        pickOpponent(OpponentKind.MIND_READER);
        openSessionOf(player);
        assertThat(text("remark")).isEqualTo("You left a match at 2–1.");
        click("undo");

        assertThat(hook("match")).isEqualTo(match);
        assertThat(hook("rounds")).isEqualTo("3");
        assertThat(find("seal").getElement().getAttribute("data-hash")).isEqualTo(seal);
        click("rock");
        assertThat(hook("rounds")).isEqualTo("4");

        startOver();
        assertThat(isShown("undo")).isTrue();
        click("rock");
        assertThat(isShown("undo")).isFalse();
    }

    @Test
    void anUndoFromAStaleTabLosesNothing() {
        play(ROCK, SCISSORS);
        startOver();
        MatchId second = matchOnShow();
        soloDriver.play(player, second, 1, ROCK);

        click("undo");

        assertThat(hook("match")).isEqualTo(second.text());
        assertThat(hook("rounds")).isEqualTo("1");
    }

    @Test
    void aLinkToPlayStartsANewMatchInPlaceOfAFinishedOneButAReloadDoesNot() {
        open("?format=first-to-3");
        play(PAPER, ROCK, ROCK, ROCK);

        openSessionOf(player);
        assertThat(hook("state")).isEqualTo("finished");
        open("?opponent=random&format=first-to-3&weapons=5");

        assertThat(hook("rounds")).isEqualTo("0");
    }

    @Test
    void eachWeaponSaysWhatItBeats() {
        assertThat(find("rock").getElement().getAttribute("title")).isEqualTo("beats Scissors, Lizard");
        open("?weapons=3");
        assertThat(find("rock").getElement().getAttribute("title")).isEqualTo("beats Scissors");
    }

    @Test
    void pickingTheFormatThatIsChosenAlreadyLeavesAnEndingOnShow() {
        open("?format=first-to-3");
        play(Weapon.ROCK, Weapon.SCISSORS, Weapon.SCISSORS, Weapon.SCISSORS);

        tap("options");
        tap("format-first-to-3");

        assertThat(hook("state")).isEqualTo("finished");
    }
}
