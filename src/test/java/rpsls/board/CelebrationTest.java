package rpsls.board;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import org.junit.jupiter.api.Test;
import rpsls.support.ViewTest;

class CelebrationTest extends ViewTest {

    @Test
    void aWonMatchIsCelebratedThoughItsLastRoundWasLostUntilTheNextBegins() {
        open("?format=10-rounds");

        play(ROCK, SCISSORS, SCISSORS, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, ROCK, PAPER);

        assertThat(_find(Celebration.class)).hasSize(1);
        assertThat(picture()).contains("trophy");

        click("play-again");
        assertThat(_find(Celebration.class)).isEmpty();
        assertThat(picture()).doesNotContain("trophy");
    }

    @Test
    void comingBackToAWinShowsItsTrophyWithoutConfetti() {
        open("?format=first-to-3");
        play(ROCK, SCISSORS, SCISSORS, SCISSORS);

        open("rules");
        open("");

        assertThat(picture()).contains("trophy");
        assertThat(_find(Celebration.class)).isEmpty();
    }

    @Test
    void aLostMatchIsNot() {
        open("?format=first-to-3");

        play(ROCK, PAPER, PAPER, PAPER);

        assertThat(_find(Celebration.class)).isEmpty();
        assertThat(picture()).contains("victor").doesNotContain("trophy");
    }

    @Test
    void theSamePairTwiceRunningIsActedTwice() {
        computerWillThrow(SCISSORS, SCISSORS);
        click("rock");
        String first = picture();

        click("rock");

        assertThat(picture()).contains("data-act=rock-scissors").isNotEqualTo(first);
    }

    private static String picture() {
        return _get(Hands.class).getElement().getProperty("innerHTML");
    }
}
