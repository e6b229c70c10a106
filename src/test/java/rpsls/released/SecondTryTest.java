package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;

/** A database in which Amy has two completed tries at Wednesday's puzzle, one from each of her linked browsers. */
@ContextConfiguration(initializers = SchemaTwelveTest.OnItsData.class)
@TestPropertySource(properties = "spring.flyway.locations=classpath:db/migration,classpath:released/v12/second-try")
class SecondTryTest extends ReleasedDataTest {

    SecondTryTest() {
        super(12);
    }

    @Test
    void theTryThatHerPagesShowedIsStillHers() {
        visit(cookieOf("amy"), "daily/2026-12-30");

        assertThat(hook("match")).isEqualTo(shown("puzzle.amy.2026-12-30.match"));
    }

    @Test
    void theOtherKeepsItsRoundsAndIsMarked() throws Exception {
        assertExports(cookieOf("amy"), "amy.csv");

        visit(cookieOf("amy"), "stats");

        assertThat(html("past-matches").select("li:contains(second try) a").eachAttr("href"))
                .containsExactlyInAnyOrder("matches/" + shown("linked.dropped"), "matches/" + shown("linked.stopped"));
    }
}
