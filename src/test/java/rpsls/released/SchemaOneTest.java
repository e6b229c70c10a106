package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.support.ReleasedData.GUEST_COOKIE;
import static rpsls.support.ReleasedData.HOST_COOKIE;

import com.vaadin.flow.component.UI;
import java.util.Locale;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.ContextConfiguration;
import rpsls.board.HabitWords;
import rpsls.opponent.habit.Habit;
import rpsls.support.ReleasedData;

/** The host and the guest of {@link ReleasedData#SQLITE}, and their like on PostgreSQL. */
@ContextConfiguration(initializers = SchemaOneTest.OnItsData.class)
class SchemaOneTest extends ReleasedDataTest {

    private static final int SCHEMA = 1;

    static class OnItsData implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        @Override
        public void initialize(ConfigurableApplicationContext context) {
            startOn(SCHEMA, context);
        }
    }

    SchemaOneTest() {
        super(SCHEMA);
    }

    @Test
    @Order(1)
    void theExportsAreTheSameBytes() throws Exception {
        assertExports(HOST_COOKIE, "host.csv");
        assertExports(GUEST_COOKIE, "guest.csv");
    }

    @Test
    void theStatsHaveEveryOpponent() {
        visit(HOST_COOKIE, "stats");

        assertThat(text("past-matches")).contains("Random", "Creature of Habit", "Mind Reader", "مريم", "3–1");
    }

    @Test
    void theMindReadersMatchGoesOnAndItsSealHolds() {
        visit(HOST_COOKIE, "");

        playOn("host");

        assertThat(pageText()).contains("Lizard", "10 of your last 10", "before this round");
    }

    @Test
    void theCreatureKeepsItsHabitAndThePlayerTheirLanguage() {
        String habit = jdbc.sql("select habit from matches where id = ?")
                .param(shown("guest.match"))
                .query(String.class)
                .single();
        visit(GUEST_COOKIE, "");

        playOn("guest");
        tap("options");
        tap("give-up");
        tap("confirm");

        assertThat(UI.getCurrent().getLocale()).isEqualTo(Locale.GERMAN);
        assertThat(pageText()).contains(HabitWords.sentence(Habit.parse(habit)));
    }

    @Test
    void theFinishedDuelLeadsToItsRematchWhereTheLockedMoveIsPlayed() {
        visit(GUEST_COOKIE, "duel/" + shown("duel"));
        assertThat(hook("match")).isEqualTo(shown("rematch"));

        click("lizard");

        assertThat(hook("rounds")).isEqualTo("2");
        assertThat(hook("opponent")).isEqualTo("spock");
        assertThat(text("your-score")).isEqualTo("2");
        assertThat(text("tally")).isEqualTo("Gewonnene Partien: 0:1");
        assertThat(pageText()).contains("Zoë 李");
    }

    @Test
    void theOpenInviteCanBeJoined() {
        open("duel/" + shown("invite"));
        assertThat(pageText()).contains("Zoë 李 challenges you");

        tap("join");

        assertThat(hook("state")).isEqualTo("choosing");
    }

    private void playOn(String who) {
        assertThat(hook("match")).isEqualTo(shown(who + ".match"));
        assertThat(score()).isEqualTo(shown(who + ".score"));
        click("lizard");
        assertThat(hashOfOpenedSeal()).isEqualTo(shown(who + ".seal"));
    }
}
