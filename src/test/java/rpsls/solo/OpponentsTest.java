package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.match.MatchHistory;
import rpsls.opponent.CreatureOfHabit;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Reply;
import rpsls.rules.Sha256;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.ViewTest;

class OpponentsTest extends ViewTest {
    @Autowired
    MatchHistory history;

    @Test
    void eachOpponentIsExplainedWhereItIsPicked() {
        assertThat(opponentTabs().map(tab -> visibleText(tab) + ": " + tab.getAttribute("title")))
                .containsExactly(
                        "Random: Pure chance", "Creature of Habit: Spot its secret", "Mind Reader: Learns your ways");
        assertThat(soloSettings()).contains("opponent-random");

        pickOpponent(OpponentKind.MIND_READER);

        assertThat(soloSettings()).contains("opponent-mind-reader");
        assertThat(visibleText(find("opponent-score").getElement().getParent())).startsWith("Mind Reader");
        assertThat(text("remark")).startsWith("It learns how you play");
    }

    @ParameterizedTest
    @EnumSource
    void theOpenedTextMatchesTheHashShownBeforeTheThrowEvenAcrossSessions(OpponentKind kind) {
        open("?opponent=" + kind.slug());
        click("rock");
        String hash = seal("hash");

        openSessionOf(player);
        assertThat(seal("hash")).isEqualTo(hash);
        click("rock");

        assertThat(seal("opened")).matches(hook("match") + ":2:" + hook("opponent") + ":[0-9a-f]{32}");
        assertThat(Sha256.hex(seal("opened"))).isEqualTo(hash).isNotEqualTo(seal("hash"));
    }

    @Test
    void theMindReaderShowsTheForecastThatItStoredBeforeTheThrow() {
        open("?opponent=mind-reader&format=endless&weapons=3");
        assertThat(isShown("forecast")).isFalse();
        click("rock");
        jdbc.sql(
                        "update matches set expectation = 'SCISSORS AFTER_LOSS - 4 5', forecast = 'COUNT 1000,2500,6500 SCISSORS 9' where id = ?")
                .param(hook("match"))
                .update();

        openSessionOf(player);
        click("paper");

        assertThat(text("forecast"))
                .isEqualTo(
                        "Rock\n10%Paper\n25%Scissors\n65%Huh. I expected Scissors.It expected Scissors: you played it in 4 of the last 6 rounds after a loss. (With earlier 3-weapon solo matches.)");
        assertThat(find("forecast").getElement().getChild(0).getChildren().map(bar -> bar.getAttribute("aria-current")))
                .containsExactly(null, "true", null);
    }

    @Test
    void aCountWithinTheMatchTakesInTheRoundOnShowAndAReloadKeepsIt() {
        open("?opponent=mind-reader&format=endless");
        IntStream.range(0, 7).forEach(round -> click("spock"));
        click("rock");
        String shown = text("forecast");

        openSessionOf(player);

        assertThat(shown).endsWith("It expected Spock: you played it in 7 of your last 8 rounds.");
        assertThat(text("forecast")).endsWith("7 of your last 8 rounds.");
        assertThat(text("remark")).startsWith("Welcome back");
    }

    @Test
    void aMoveThatWasStoredAsPlayedSafeIsSaidToBeRandom() {
        open("?opponent=mind-reader");
        jdbc.sql("update matches set forecast = 'SAFE 2000,2000,2000,2000,2000  0' where id = ?")
                .param(hook("match"))
                .update();
        openSessionOf(player);

        click("rock");

        assertThat(text("forecast")).endsWith("It threw at random, and did not act on these chances.");
    }

    @Test
    void aMatchLostToTheMindReaderEndsOnTheTellWithNoForecast() {
        open("?opponent=mind-reader");
        Stream.generate(() -> "spock").limit(9).forEach(this::click);
        assertThat(isShown("forecast")).isTrue();

        click("spock");

        assertThat(text("debrief")).isEqualTo("You like Spock. Mix it up!");
        assertThat(isShown("forecast")).isFalse();
    }

    @Test
    void aMatchWonAgainstTheMindReaderIsPraised() {
        open("?opponent=mind-reader&format=first-to-3");

        for (int round = 0; round < 3; round++) {
            jdbc.sql("update matches set pending_weapon = 'ROCK' where id = ?")
                    .param(hook("match"))
                    .update();
            openSessionOf(player);
            click("paper");
        }

        assertThat(text("debrief")).isEqualTo("You outfoxed it, 3–0!");
    }

    @Test
    void whatStandsOutInOneMatchIsNoTellUnlessItDoesInAllOfThePlayersRounds() {
        open("?format=endless");
        new Random(1)
                .ints(200, 0, 5)
                .forEach(position -> click(Variant.LIZARD_SPOCK.at(position).slug()));
        open("?opponent=mind-reader&format=10-rounds");

        Stream.generate(() -> "spock").limit(10).forEach(this::click);

        long called = history.rounds(matchOnShow(), 1, 10).stream()
                .map(round -> round.forecast().orElseThrow())
                .filter(forecast -> forecast.showsFavourite()
                        && forecast.chance(Weapon.SPOCK) == Collections.max(forecast.chances()))
                .count();
        assertThat(text("debrief")).isEqualTo("It called " + called + " of your 10 throws. Try to surprise it!");
    }

    @Test
    void theMindReaderCarriesRoundsAcrossOpponentsMatchesAndSessions() {
        open("?format=endless");
        IntStream.range(0, 40).forEach(round -> click("lizard"));
        open("?opponent=mind-reader");
        openSessionOf(player);
        startOver();

        click("lizard");

        assertThat(text("forecast"))
                .endsWith(
                        "It expected Lizard: you played it in 10 of your last 10 rounds. (With earlier 5-weapon solo matches.)");
    }

    @Test
    void theMindReaderLearnsWhatAnotherSessionPlayed() {
        open("?opponent=mind-reader&format=endless");
        IntStream.rangeClosed(1, 40).forEach(round -> soloDriver.play(player, matchOnShow(), round, SPOCK));
        click("spock");

        click("spock");
        click("spock");

        assertThat(text("forecast")).endsWith("It expected Spock: you played it in 10 of your last 10 rounds.");
    }

    @Test
    void theHabitSurvivesNewSessionsAndIsToldWhenThePlayerGivesUp() {
        dice.load(IntStream.of(CreatureOfHabit.HABITS.indexOf(Reply.YOURS)));
        open("?opponent=habit&format=endless");
        int copied = 0;
        for (int round = 0; round < 40; round++) {
            openSessionOf(player);
            click("lizard");
            copied += round > 0 && hook("opponent").equals("lizard") ? 1 : 0;
        }
        assertThat(copied).isGreaterThan(17);
        assertThat(pageText()).doesNotContain("copies");

        tap("options");
        tap("give-up");
        tap("confirm");

        assertThat(text("debrief")).isEqualTo("Its habit: It copies your last throw. (" + copied + " of 39 rounds)");
        assertThat(hook("state")).isEqualTo("finished");
        startOver();
        assertThat(isShown("undo")).isFalse();
    }

    @Test
    void theHabitIsToldOnceLeavingForANewMatchCannotBeUndone() {
        open("?opponent=habit");
        click("rock");

        startOver();

        assertThat(pageText()).doesNotContain("Its habit");
        click("rock");

        assertThat(text("remark")).matches("Its habit in the match you left: (It|After it) .+");
    }

    @Test
    void aFirstMatchLeadsOnToTheLadderTheNextToTheMindReaderAndLaterOnesNowhere() {
        open("?format=first-to-3");
        play(ROCK, SCISSORS, PAPER, SCISSORS, ROCK, SCISSORS);
        assertThat(text("debrief")).contains("Twelve rivals");
        assertThat(find("try-ladder").getElement().getAttribute("href")).isEqualTo("ladder");

        click("play-again");
        play(ROCK, SCISSORS, PAPER, SCISSORS, ROCK, SCISSORS);
        assertThat(text("debrief")).contains("The Mind Reader has been watching");
        assertThat(isShown("play-again")).isTrue();

        click("try-mind-reader");
        assertThat(soloSettings()).contains("opponent-mind-reader");
        click("rock");

        pickOpponent(OpponentKind.RANDOM);
        play(ROCK, SCISSORS, SCISSORS, SCISSORS);
        assertThat(Stream.of("try-ladder", "try-mind-reader", "play-again").filter(ViewTest::isShown))
                .containsExactly("play-again");
        assertThat(text("debrief")).isEqualTo("Luck was on your side!");
    }

    @ParameterizedTest
    @CsvSource({
        "SCISSORS, 5, Wow! Luck does this well about once in 32 matches.",
        "PAPER, 5, 'Twelve rivals, each with a secret habit. Can you crack them?'"
    })
    void luckIsMentionedForARareWinOnly(Weapon computers, int rounds, String luck) {
        open("?format=first-to-5");

        play(ROCK, Collections.nCopies(rounds, computers).toArray(Weapon[]::new));

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(text("debrief")).isEqualTo(luck);
    }

    private static String seal(String hook) {
        return find("seal").getElement().getAttribute("data-" + hook);
    }
}
