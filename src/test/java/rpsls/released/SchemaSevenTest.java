package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;

/** Three friends, and Amy's linked phone, left in the middle of every way to play. */
@ContextConfiguration(initializers = SchemaSevenTest.OnItsData.class)
@TestPropertySource(properties = "spring.flyway.locations=classpath:db/migration,classpath:released/v7/finished-room")
class SchemaSevenTest extends ReleasedDataTest {

    private static final int SCHEMA = 7;
    private static final String AMY = "c".repeat(64);
    private static final String BEN = "d".repeat(64);
    private static final String CY = "e".repeat(64);
    private static final String AMYS_PHONE = "f".repeat(64);

    static class OnItsData implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        @Override
        public void initialize(ConfigurableApplicationContext context) {
            startOn(SCHEMA, context);
        }
    }

    SchemaSevenTest() {
        super(SCHEMA);
    }

    @Test
    @Order(1)
    void theExportsAreTheSameBytesAndTheLinkedPhoneIsStillAmy() throws Exception {
        assertExports(AMY, "amy.csv");
        assertExports(AMYS_PHONE, "amy.csv");
        assertExports(BEN, "ben.csv");
        assertExports(CY, "cy.csv");
    }

    @Test
    void theStatsListEveryWayThatWasPlayed() {
        visit(AMY, "stats");
        assertThat(text("past-matches")).contains("Random", "Cy", "puzzle");

        visit(CY, "stats");
        assertThat(text("past-matches")).contains("Mind Reader", "Amy");
    }

    @Test
    void theFinishedPuzzleKeepsItsScoreItsGuessAndItsStreak() {
        visit(AMY, "daily");

        assertThat(hook("match")).isEqualTo(shown("puzzle.finished"));
        assertThat(hook("state")).isEqualTo("finished");
        assertThat(score()).isEqualTo(shown("puzzle.finished.score"));
        assertThat(text("streak")).isEqualTo("1");
        assertThat(text("result").contains("habit named"))
                .isEqualTo(Boolean.parseBoolean(shown("puzzle.finished.named")));
    }

    @Test
    void thePuzzleUnderWayOpensItsSealAndIsPlayedToItsEnd() {
        visit(BEN, "daily");
        assertThat(hook("rounds")).isEqualTo("4");

        click("rock");
        assertThat(hashOfOpenedSeal()).isEqualTo(shown("puzzle.seal"));
        while (hook("state").equals("choosing")) {
            click("rock");
        }

        assertThat(text("streak")).isEqualTo("1");
    }

    @Test
    void theOpenChallengeIsAnsweredAgainstTheThrowsThatWereMade() {
        open("duel/" + shown("challenge.open"));
        tap("join");

        for (String thrown : List.of("rock", "paper", "scissors", "lizard", "spock")) {
            click("rock");
            assertThat(hook("opponent")).isEqualTo(thrown);
        }
        assertThat(hook("result")).isEqualTo("draw");
    }

    @Test
    void theAnsweredChallengeIsStillNewsToItsSenderAndUnfolds() {
        visit(AMY, "duel");
        assertThat(text("list-your-move")).contains("Answered");

        open("duel/" + shown("challenge.answered"));
        eventually(() -> {
            clock.advance(Duration.ofSeconds(1));
            assertThat(hook("result")).isEqualTo("loss");
        });
        assertThat(score()).isEqualTo("2:3");
    }

    @Test
    void theDuelsLockedMoveIsPlayed() {
        visit(BEN, "duel/" + shown("duel"));

        click("lizard");

        assertThat(hook("rounds")).isEqualTo("2");
        assertThat(hook("opponent")).isEqualTo("spock");
        assertThat(score()).isEqualTo("1:1");
    }

    @Test
    void theResignedDuelIsLostThoughItsScoreWasAhead() {
        visit(CY, "duel/" + shown("resigned"));
        assertThat(hook("state")).isEqualTo("finished");
        assertThat(hook("result")).isEqualTo("loss");
        assertThat(score()).isEqualTo("1:0");

        visit(AMY, "duel/" + shown("resigned"));
        assertThat(hook("result")).isEqualTo("win");
    }

    @Test
    void theRoomsLockedThrowWinsItsGame() {
        String room = "room/" + shown("room");
        visit(BEN, room);
        assertThat(hook("state")).isEqualTo("waiting");
        assertThat(hook("players")).isEqualTo("3");
        assertThat(pageText()).contains("Who buys lunch?");

        visit(CY, room);
        click("rock");
        visit(AMY, room);
        click("rock");

        eventually(() -> assertThat(text("chosen")).isEqualTo("Ben"));
        assertThat(pageText()).contains("Spock");
    }

    @Test
    void theMatchInWhichTheMindReaderPlayedSafeReplaysAndGoesOn() {
        visit(CY, "");
        assertThat(hook("match")).isEqualTo(shown("safe.match"));
        assertThat(hook("rounds")).isEqualTo(shown("safe.rounds"));
        assertThat(score()).isEqualTo(shown("safe.score"));

        click("rock");
        assertThat(hashOfOpenedSeal()).isEqualTo(shown("safe.seal"));
        assertThat(text("forecast")).contains("%", "It threw at random");
        click("rock");
        assertThat(Integer.parseInt(hook("rounds"))).isEqualTo(Integer.parseInt(shown("safe.rounds")) + 2);

        open("matches/" + shown("safe.match"));
        assertThat(pageText()).contains("Mind Reader");
    }

    @Test
    void aRoomWhoseGameHadEndedGetsItsStandingsAndRemembersThatGame() {
        visit(AMY, "room/AAAAAA");
        assertThat(text("chosen")).isEqualTo("Amy");
        assertThat(text("standings")).matches("1. (Cy|Player #4) .by lot. 2. (Cy|Player #4) .by lot. 3. Ben 4. Amy");

        click("again");

        assertThat(text("past-games")).startsWith("Amy lost Who washes up?");
    }
}
