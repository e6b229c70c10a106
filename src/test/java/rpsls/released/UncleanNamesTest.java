package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;
import rpsls.player.Name;
import rpsls.player.Players;

/** Version 2's data, with names in it that an earlier release would have let through. */
@ContextConfiguration(initializers = SchemaTwelveTest.OnItsData.class)
@TestPropertySource(properties = "spring.flyway.locations=classpath:db/migration,classpath:released/v12/unclean-names")
class UncleanNamesTest extends ReleasedDataTest {
    private static final String BEN = "Be" + "\u0308".repeat(4) + "n";

    UncleanNamesTest() {
        super(12);
    }

    @Test
    void aPlayersNameIsAsVersionTwoShowedIt(@Autowired Players players) {
        assertThat(players.name(playerWith(cookieOf("ben")))).contains(new Name(BEN));
        assertThat(players.name(playerWith(cookieOf("cy")))).isEmpty();
        assertThat(players.name(playerWith(cookieOf("eve")))).contains(new Name("Ève 李"));
    }

    @Test
    void aCirclesNameIsToo() {
        visit(cookieOf("amy"), "circle");

        assertThat(pageText()).contains(BEN);
    }

    @Test
    void soAreTheNamesInARoomAndInItsPastGames() {
        visit(cookieOf("amy"), "room/" + shown("room.winner-lobby.code"));

        assertThat(text("roster")).contains(BEN).doesNotContain("...");
        assertThat(text("past-games")).contains(BEN);
    }
}
