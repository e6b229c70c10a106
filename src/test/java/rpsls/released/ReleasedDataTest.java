package rpsls.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.opponent.Habit;
import rpsls.player.PlayerId;
import rpsls.rules.Sha256;
import rpsls.support.ReleasedData;
import rpsls.support.ViewTest;

/** What a release stored opens whole: it migrates, exports the same bytes and plays on. */
@ContextConfiguration(initializers = ReleasedDataTest.OnReleasedData.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReleasedDataTest extends ViewTest {
    private static final ReleasedData DATA = ON_POSTGRES ? ReleasedData.POSTGRES : ReleasedData.SQLITE;

    private final PlayerId host = new PlayerId(Sha256.hex(ReleasedData.HOST_COOKIE));
    private final PlayerId guest = new PlayerId(Sha256.hex(ReleasedData.GUEST_COOKIE));

    static class OnReleasedData implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        @Override
        public void initialize(ConfigurableApplicationContext context) {
            TestPropertyValues.of(
                            ON_POSTGRES
                                    ? "spring.datasource.url=" + postgres.restore("released", DATA.file("rpsls.sql"))
                                    : "rpsls.data-dir=" + ReleasedData.dataFolder())
                    .applyTo(context.getEnvironment(), TestPropertyValues.Type.MAP, "released");
        }
    }

    @BeforeEach
    void goBackToThatDay() {
        clock.advance(Duration.between(clock.instant(), Instant.parse(DATA.shown("time"))));
    }

    @Test
    @Order(1)
    void theExportsAreTheSameAfterAByteOrderMark() throws Exception {
        assertThat(export(host))
                .asString(UTF_8)
                .isEqualTo("\uFEFF" + DATA.file("host.csv").getContentAsString(UTF_8));
        assertThat(export(guest))
                .asString(UTF_8)
                .isEqualTo("\uFEFF" + DATA.file("guest.csv").getContentAsString(UTF_8));
    }

    @Test
    void theStatsHaveEveryOpponent() {
        openSessionOf(host);
        open("stats");

        assertThat(text("past-matches")).contains("Random", "Creature of Habit", "Mind Reader", "مريم", "3–1");
    }

    @Test
    void theMindReadersMatchGoesOnAndItsSealHolds() {
        openSessionOf(host);

        playOn("host");

        assertThat(pageText()).contains("Lizard", "10 of your last 10", "Before this round");
    }

    @Test
    void theCreatureKeepsItsHabitAndThePlayerTheirLanguage() {
        String habit = jdbc.sql("select habit from matches where id = ?")
                .param(DATA.shown("guest.match"))
                .query(String.class)
                .single();
        openSessionOf(guest);

        playOn("guest");
        tap("options");
        tap("give-up");

        assertThat(UI.getCurrent().getLocale()).isEqualTo(Locale.GERMAN);
        assertThat(pageText()).contains(say("habit." + Habit.valueOf(habit).slug()));
    }

    @Test
    void theFinishedDuelLeadsToItsRematchWhereTheLockedMoveIsPlayed() {
        openSessionOf(guest);
        open("duel/" + DATA.shown("duel"));
        assertThat(hook("match")).isEqualTo(DATA.shown("rematch"));

        click("lizard");

        assertThat(List.of(hook("rounds"), hook("opponent"), text("your-score")))
                .containsExactly("2", "spock", "2");
        assertThat(text("tally")).isEqualTo("Gewonnene Partien: 0:1");
        assertThat(pageText()).contains("Zoë 李");
    }

    @Test
    void theOpenInviteCanBeJoined() {
        open("duel/" + DATA.shown("invite"));
        assertThat(pageText()).contains("Zoë 李 challenges you");

        tap("join");

        assertThat(hook("state")).isEqualTo("choosing");
    }

    private void playOn(String who) {
        assertThat(hook("match")).isEqualTo(DATA.shown(who + ".match"));
        assertThat(text("your-score") + ":" + text("opponent-score")).isEqualTo(DATA.shown(who + ".score"));
        click("lizard");
        assertThat(Sha256.hex(find("seal").getElement().getAttribute("data-opened")))
                .isEqualTo(DATA.shown(who + ".seal"));
    }

    private byte[] export(PlayerId who) throws Exception {
        return request(who, MockMvcRequestBuilders.get("/stats/export")).getContentAsByteArray();
    }
}
