package rpsls.released;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.ContextConfiguration;

/**
 * The rooms that version 2 stored, one in each goal and stage. They are seen only through pages and their hooks, so this
 * holds however rooms are kept. The tests that only look come first.
 */
@ContextConfiguration(initializers = ReleasedRoomsTest.OnItsData.class)
class ReleasedRoomsTest extends ReleasedDataTest {

    private static final int SCHEMA = 12;

    static class OnItsData implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        @Override
        public void initialize(ConfigurableApplicationContext context) {
            startOn(SCHEMA, context);
        }
    }

    ReleasedRoomsTest() {
        super(SCHEMA);
    }

    @Order(1)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "winner-lobby",
                "winner-finished",
                "loser-lobby",
                "loser-finished",
                "points-lobby",
                "points-finished"
            })
    void theHostsExportIsTheSameBytes(String room) throws Exception {
        String address = "/room/" + shown(room, "code") + "/export";

        assertDownloads(cookieOf(shown(room, "host")), address, "room-" + room + ".csv");
    }

    @Order(2)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "winner-lobby",
                "winner-playing",
                "winner-finished",
                "loser-lobby",
                "loser-playing",
                "loser-finished",
                "points-lobby",
                "points-playing",
                "points-finished",
                "timed"
            })
    void everyoneFindsTheRoomAsTheyLeftIt(String room) {
        for (String viewer : shown(room, "viewers").split(" ", -1)) {
            enter(room, viewer);
            assertThat(hook("state")).as(viewer).isEqualTo(shown(room, "state." + viewer));
        }

        enterAsHost(room);
        for (String name : List.of("rounds", "players", "left")) {
            assertThat(hook(name)).as(name).isEqualTo(shown(room, "data-" + name));
        }
        assertThat(items("#roster li > :first-child")).as("roster").isEqualTo(shown(room, "roster"));
        assertThat(items("#standings li")).as("standings").isEqualTo(shown(room, "standings"));
        assertThat(items("#past-games li")).as("past games").isEqualTo(shown(room, "past-games"));
        assertThat(items("#chosen")).as("chosen").isEqualTo(shown(room, "chosen"));
        assertThat(teams()).as("teams").isEqualTo(shown(room, "teams"));
    }

    @Test
    @Order(2)
    void theFinishedPointsGameHasTheSamePool() {
        enterAsHost("points-finished");

        assertThat(html("pooled").attr("data-throws")).isEqualTo(shown("points-finished", "pooled.throws"));
        assertThat(text("pooled").replaceAll("\\D", ""))
                .as("every figure")
                .isEqualTo(shown("points-finished", "pooled").replaceAll("\\D", ""));
    }

    @Test
    @Order(2)
    void aGameWhoseWinnerWasRemovedIsStillFinishedWithTheOthersInTheirOrder() {
        enterAsHost("winner-removed");

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(items("#roster li > :first-child")).isEqualTo(shown("winner-removed", "roster"));
        assertThat(items("#standings li"))
                .containsSubsequence(shown("winner-removed", "standings")
                        .replaceAll("\\d\\. ", "")
                        .split("\\|", -1));
    }

    @Order(2)
    @ParameterizedTest
    @ValueSource(strings = {"winner-finished", "winner-removed", "points-playing"})
    void someoneWhoWasRemovedStillCannotJoin(String room) {
        enter(room, shown(room, "removed"));

        assertThat(isShown("join")).isFalse();
        assertThat(pageText()).contains("removed");
    }

    @Test
    @Order(2)
    void theLockedRoomIsStillLocked() {
        enter("loser-lobby", "fay");

        assertThat(hook("players")).isEqualTo("3");
        assertThat(isShown("join")).isFalse();
    }

    @Test
    void theOneWhoWasPickedSitsOutAndTheOneWhoLeftCanComeBack() {
        enter("winner-lobby", shown("winner-lobby", "left"));
        tap("join");
        enterAsHost("winner-lobby");
        click("start");

        enter("winner-lobby", "ben");
        assertThat(hook("state")).isEqualTo("watching");
        throwIn("winner-lobby", "amy", "rock");
        throwIn("winner-lobby", "cy", "rock");
        throwIn("winner-lobby", "dee", "spock");

        assertChosen("Dee");
    }

    @Test
    void amysHiddenPaperWinsAgainstTwoRocks() {
        throwIn("winner-playing", "ben", "rock");

        assertChosen("Amy");
        enterAsHost("winner-playing");
        assertThat(items("#standings li")).startsWith("1. Amy").contains("4. Dee");
    }

    @Test
    void bensHiddenScissorsLoseAgainstTwoRocksAndTheLatecomerIsInTheNextGame() {
        throwIn("loser-playing", "eve", "rock");

        assertChosen("Ben");
        assertThat(items("#standings li")).startsWith("1. Amy").endsWith("4. Ben");
        click("again");
        assertThat(hook("players")).isEqualTo("5");
    }

    /** Amy's hidden Spock gains two points from two Rocks, and the last two rounds are level. */
    @Test
    void thePointsGameAddsToThePointsThatItHad() {
        throwIn("points-playing", "ben", "rock");
        throwIn("points-playing", "cy", "rock");
        for (String who : List.of("amy", "cy", "ben", "amy", "cy", "ben")) {
            throwIn("points-playing", who, "paper");
        }

        assertChosen("Amy");
        assertThat(items("#standings li")).isEqualTo("1. Amy +5|2. Cy +2|3. Ben \u22127");
    }

    @Test
    void theTimedRoundIsRevealedWhenItsTimeIsUp() {
        enterAsHost("timed");
        assertThat(hook("rounds")).isEqualTo("0");

        clock.advance(Duration.ofSeconds(70));

        eventually(() -> assertThat(hook("rounds")).isEqualTo("1"));
    }

    @ParameterizedTest
    @CsvSource({"winner-finished,Ben won", "loser-finished,Cy lost", "points-finished,Amy won"})
    void aFinishedGameGoesIntoThePastGamesAndAnotherStarts(String room, String result) {
        enterAsHost(room);

        click("again");
        assertThat(items("#past-games li")).startsWith(result);
        click("start");

        enter(room, "amy");
        assertThat(hook("state")).isEqualTo("choosing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"loser-lobby", "points-lobby"})
    void aLobbyStartsItsNextGame(String room) {
        enterAsHost(room);

        click("start");

        assertThat(hook("state")).isEqualTo("choosing");
        assertThat(hook("left")).isEqualTo("3");
    }

    /** What a room's pages showed, or an empty text for a part that they did not have. */
    private String shown(String room, String part) {
        return Objects.requireNonNullElse(shown("room." + room + "." + part), "");
    }

    private void enter(String room, String who) {
        visit(cookieOf(who), "room/" + shown(room, "code"));
    }

    private void enterAsHost(String room) {
        enter(room, shown(room, "host"));
    }

    private void throwIn(String room, String who, String weapon) {
        enter(room, who);
        click(weapon);
    }

    private static void assertChosen(String name) {
        eventually(() -> assertThat(items("#chosen")).isEqualTo(name));
    }

    private static String items(String selector) {
        return plain(String.join("|", html("room").select(selector).eachText()));
    }

    private static String teams() {
        return plain(html("room").select("#team-list > div").stream()
                .map(team -> String.join(",", team.select("dd").eachText()))
                .collect(joining("|")));
    }
}
