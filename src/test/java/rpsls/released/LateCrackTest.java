package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;

/** A database in which Ben's try under way holds five in a row, which he won two days after its day. */
@ContextConfiguration(initializers = SchemaTwelveTest.OnItsData.class)
@TestPropertySource(properties = "spring.flyway.locations=classpath:db/migration,classpath:released/v12/late-crack")
class LateCrackTest extends ReleasedDataTest {

    LateCrackTest() {
        super(12);
    }

    @Test
    void itIsCrackedButLateAndAddsNothingToHisStreak() {
        visit(cookieOf("ben"), "daily/2026-12-31");

        assertThat(hook("cracked")).isEqualTo("6");
        assertThat(hook("late")).isNotNull();
        assertThat(text("streak")).isEqualTo(shown("puzzle.ben.2026-12-30.streak"));
    }
}
