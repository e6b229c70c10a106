package rpsls.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.opponent.Habit;
import rpsls.opponent.OpponentKind;
import rpsls.rules.Sha256;
import rpsls.support.ViewTest;

class OpponentsTest extends ViewTest {

    @Test
    void eachOpponentIsExplainedWhereItIsPicked() {
        assertThat(text("pick-opponent")).isEqualTo("Random");

        tap("pick-opponent");
        assertThat(text("opponent-habit")).contains("Creature of Habit", "secret habit");
        tap("opponent-mind-reader");

        assertThat(text("pick-opponent")).isEqualTo("Mind Reader");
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
    void theMindReaderTellsTheExpectationThatItStoredBeforeTheThrow() {
        open("?opponent=mind-reader&format=endless");
        click("rock");
        assertThat(text("remark")).isEqualTo("It was guessing.");
        jdbc.sql("update matches set expectation = 'SCISSORS AFTER_LOSS - 4 5' where id = ?")
                .param(hook("match"))
                .update();
        openSessionOf(player);

        click("spock");

        assertThat(text("remark")).isEqualTo("It expected Scissors: you played it after 4 of your last 5 losses.");
    }

    @Test
    void theMindReaderCarriesRoundsAcrossOpponentsMatchesAndSessions() {
        open("?format=endless");
        IntStream.range(0, 40).forEach(round -> click("lizard"));
        open("?opponent=mind-reader");
        openSessionOf(player);
        click("new-match");

        click("lizard");

        assertThat(text("remark")).isEqualTo("It expected Lizard: you played it in 10 of your last 10 rounds.");
    }

    @Test
    void theMindReaderLearnsWhatAnotherSessionPlayed() {
        open("?opponent=mind-reader&format=endless");
        IntStream.rangeClosed(1, 40).forEach(round -> soloDriver.play(player, matchOnShow(), round, SPOCK));
        click("spock");

        click("spock");
        click("spock");

        assertThat(text("remark")).isEqualTo("It expected Spock: you played it in 10 of your last 10 rounds.");
    }

    @Test
    void theHabitSurvivesNewSessionsAndIsToldWhenThePlayerGivesUp() {
        dice.load(IntStream.of(List.of(Habit.values()).indexOf(Habit.COPIES_YOU)));
        open("?opponent=habit&format=endless");
        int copied = 0;
        for (int round = 0; round < 40; round++) {
            openSessionOf(player);
            click("lizard");
            copied += hook("opponent").equals("lizard") ? 1 : 0;
        }
        assertThat(copied).isGreaterThan(17);
        assertThat(pageText()).doesNotContain("copied");

        click("give-up");

        assertThat(text("remark")).isEqualTo("Its habit: It copied your last weapon.");
        assertThat(List.of(hook("state"), text("luck"))).containsExactly("finished", "");
    }

    @Test
    void theHabitIsToldWhenThePlayerLeavesForANewMatch() {
        open("?opponent=habit");
        click("rock");

        click("new-match");

        assertThat(text("remark")).startsWith("Its habit in the match you left: It ");
    }

    @Test
    void aFinishedMatchGivesItsLuckAndInvitesThePlayerToTheOthers() {
        open("?format=first-to-3");
        play(ROCK, SCISSORS, PAPER, SCISSORS, ROCK, SCISSORS);

        assertThat(text("luck")).contains("31.25%");
        assertThat(isShown("try-random")).isFalse();
        click("try-habit");
        assertThat(List.of(text("pick-opponent"), hook("rounds"))).containsExactly("Creature of Habit", "0");
    }

    private static String seal(String hook) {
        return find("seal").getElement().getAttribute("data-" + hook);
    }
}
