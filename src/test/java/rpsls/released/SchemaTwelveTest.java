package rpsls.released;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.ContextConfiguration;
import rpsls.match.MatchHistory;
import rpsls.player.BrowserId;
import rpsls.rules.Sha256;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.storage.Sweep;

/**
 * Two weeks of puzzles among friends, stopped on Thursday 31 December 2026. Amy has linked her phone, on which she had
 * also finished Wednesday's puzzle and begun Thursday's. Dee began a Tuesday's puzzle on its day and finished it nine
 * days later. {@link ReleasedRoomsTest} has the same friends' rooms.
 */
@ContextConfiguration(initializers = SchemaTwelveTest.OnItsData.class)
class SchemaTwelveTest extends ReleasedDataTest {

    private static final int SCHEMA = 12;
    private static final String TODAY = "2026-12-31";

    static class OnItsData implements ApplicationContextInitializer<ConfigurableApplicationContext> {
        @Override
        public void initialize(ConfigurableApplicationContext context) {
            startOn(SCHEMA, context);
        }
    }

    @Autowired
    MatchHistory history;

    SchemaTwelveTest() {
        super(SCHEMA);
    }

    @Order(1)
    @ParameterizedTest
    @CsvSource({"amy,amy", "phone,amy", "ben,ben", "cy,cy", "dee,dee", "eve,eve", "fay,fay", "gus,gus"})
    void aBrowsersExportIsTheSameBytes(String browser, String owner) throws Exception {
        assertExports(cookieOf(browser), owner + ".csv");
    }

    @Order(2)
    @ParameterizedTest
    @CsvSource({
        "amy,2026-12-21", "amy,2026-12-22", "amy,2026-12-30", "amy,2026-12-31", "ben,2026-12-21", "ben,2026-12-22",
        "ben,2026-12-30", "cy,2026-12-21", "dee,2026-12-22", "eve,2026-12-21", "eve,2026-12-22", "fay,2026-12-31"
    })
    void aFinishedPuzzleKeepsItsScoreItsGuessItsLatenessAndItsPlayersRecord(String who, String day) {
        String key = visitPuzzle(who, day);

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(String.valueOf(hook("late") != null)).as("late").isEqualTo(shown(key + "late"));
        assertThat(String.valueOf(text("result").contains("habit named")))
                .as("named")
                .isEqualTo(shown(key + "named"));
        assertThat(text("result")).startsWith("Won " + text("your-score") + " of 15");
        // Ben's try under way was cracked by the upgrade, which adds a day to his record.
        int gained = who.equals("ben") ? 1 : 0;
        assertThat(isShown("spread")).as("spread").isEqualTo(gained > 0);
        assertThat(Integer.parseInt(text("streak"))).isEqualTo(Integer.parseInt(shown(key + "streak")) + gained);
        assertThat(html("daily-record").attr("data-best-streak")).isEqualTo(shown(key + "best-streak"));
        assertThat(text("daily-record"))
                .startsWith((Integer.parseInt(shown(key + "played")) + gained) + "Played" + gained + "Cracked");
    }

    @Test
    @Order(2)
    void theCircleKeepsEveryResultAndItsOrderButForTheOneWhoHasNowCrackedADay() {
        visit(cookieOf("amy"), "circle/" + shown("circle"));
        assertThat(html("circle").attr("data-members")).isEqualTo(shown("circle.members"));
        assertThat(text("circle")).contains("The Family");
        List<String> released = List.of(shown("circle.this-week").split("\\|", -1));
        assertThat(week().split("\\|", -1))
                .containsExactly(
                        released.get(1) + " " + TODAY + ":5", released.get(0), released.get(2), released.get(3));

        tap("page-back");

        assertThat(week()).isEqualTo(shown("circle.last-week"));
        assertThat(plain(text("winners"))).isEqualTo("Winners: Amy, Ben, Cy");
    }

    @Test
    @Order(2)
    void theScoreThatWasToBeBeatenIsStillShown() {
        visitPuzzle("fay", TODAY);

        assertThat(text("to-beat")).endsWith("Won 12 of 15");
        assertThat(html("to-beat").hasAttr("data-verdict")).isFalse();
    }

    @Test
    void aLinkToBeatAStoredResultShowsItWithNoVerdictAndItsDayIsPlayedByTheNewRule() {
        open("daily?beat=" + shown("puzzle.amy.2026-12-21.match"));

        for (int round = 0; round < 5; round++) {
            Weapon sealed = Weapon.valueOf(jdbc.sql("select pending_weapon from matches where id = ?")
                    .param(hook("match"))
                    .query(String.class)
                    .single());
            click(Variant.LIZARD_SPOCK.at(sealed.position() + 1).slug());
        }

        assertThat(hook("cracked")).isEqualTo("5");
        assertThat(shown("puzzle.amy.2026-12-21.result")).contains(text("habit").replaceFirst("^It ", ""));
        assertThat(text("to-beat")).endsWith("Won 12 of 15, habit named");
        assertThat(html("to-beat").hasAttr("data-verdict")).isFalse();
    }

    @Test
    @Order(2)
    void aPuzzleUnderWayKeepsItsRunOfWins() {
        visitPuzzle("cy", TODAY);
        assertThat(hook("run")).isEqualTo("2");
        assertThat(jdbc.sql("select run from matches where id = ?")
                        .param(hook("match"))
                        .query(Integer.class)
                        .single())
                .isEqualTo(2);
    }

    @Test
    @Order(2)
    void aPuzzleUnderWayThatHoldsFiveInARowIsCrackedAtTheFifth() {
        visitPuzzle("ben", TODAY);

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(text("result")).startsWith("Cracked in 6");
        assertThat(hook("late")).isNull();
        assertThat(text("streak")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource({"cy,2026-12-31", "eve,2026-12-31", "gus,2026-12-30"})
    void aPuzzleUnderWayOpensItsSealAndIsPlayedToItsEnd(String who, String day) {
        String key = visitPuzzle(who, day);

        click("rock");
        assertThat(hashOfOpenedSeal()).isEqualTo(shown(key + "seal"));
        while (hook("state").equals("choosing")) {
            click("rock");
        }
        assertThat(text("result")).matches("(Not cracked|Cracked in).*");
        assertThat(hook("late") != null).isEqualTo(!day.equals(TODAY));
    }

    @Order(2)
    @ParameterizedTest
    @CsvSource({"cy,2026-12-22", "dee,2026-12-31"})
    void aPuzzleThatLackedItsGuessIsFinishedWithTheHabitNotNamed(String who, String day) {
        visitPuzzle(who, day);

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(text("result")).startsWith("Won 8 of 15").doesNotContain("habit named");
        assertThat(hook("late")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"linked.dropped", "linked.stopped"})
    void aSecondTryFromTheLinkedPhoneStillHasItsReplay(String second) {
        visit(cookieOf("amy"), "matches/" + shown(second));

        assertThat(pageText()).contains("Daily puzzle");
    }

    @Test
    void theCirclesLinkStillLetsANewcomerIn() {
        open("circle/" + shown("circle"));

        tap("join");

        assertThat(html("circle").attr("data-members")).isEqualTo("5");
    }

    /** This comes before Ben's own browser has sent any request. */
    @Test
    @Order(0)
    void theSavedRecoveryLinkMakesANewBrowserBenWhoseFirstBrowserStaysHis() throws Exception {
        String cookie = "0".repeat(64);
        visit(cookie, "device/" + shown("recovery"));
        assertThat(pageText()).contains("Ben");

        tap("confirm-device");

        assertThat(download(cookie, "/stats/export")).contains(shown("puzzle.ben.2026-12-21.match"));
        openSessionOf(playerWith(cookieOf("ben")), new BrowserId(Sha256.hex(cookie)));
        open("stats");
        assertThat(text("other-browsers")).isEqualTo("Another browser of yours, not used since the game was updated");
        assertThat(download(cookieOf("ben"), "/stats/export")).isEqualTo(download(cookie, "/stats/export"));
    }

    @Order(2)
    @ParameterizedTest
    @ValueSource(strings = {"amy", "ben", "cy"})
    void everyStoredMatchIsFoundByWhenItWasLastPlayed(String who) throws Exception {
        List<String> exported = download(cookieOf(who), "/stats/export")
                .lines()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf(',')))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(exported);
        List<String> lastPlayedFirst = exported.stream().distinct().toList();

        for (int count = 1; count <= lastPlayedFirst.size(); count++) {
            assertThat(history.lastPlayed(playerWith(cookieOf(who)), count))
                    .extracting(match -> match.id().text())
                    .isEqualTo(lastPlayedFirst.subList(0, count));
        }
    }

    @Test
    void theCreatureOfHabitOpensItsSealAndPlaysToTheEnd() {
        visit(cookieOf("cy"), "");
        assertThat(hook("match")).isEqualTo(shown("habit.match"));
        assertThat(score()).isEqualTo(shown("habit.score"));

        click("rock");
        assertThat(hashOfOpenedSeal()).isEqualTo(shown("habit.seal"));
        IntStream.range(5, 10).forEach(round -> click("rock"));

        assertThat(hook("state")).isEqualTo("finished");
        assertThat(text("debrief")).isNotBlank();
    }

    @Test
    @Order(2)
    void theHalfAnsweredChallengeHasAWeekFromTheUpgrade(
            @Autowired @Qualifier("lapses") Sweep lapses, @Autowired ApplicationContext context) {
        Instant beforeTheUpgrade = Instant.ofEpochMilli(context.getStartupDate());
        Duration week = Duration.ofDays(7);

        assertThat(lapses.due(beforeTheUpgrade.plus(week))).doesNotContain(shown("challenge"));
        assertThat(lapses.due(Instant.now().plus(week))).contains(shown("challenge"));
    }

    @Test
    void theHalfAnsweredChallengeGoesOnAgainstTheThrowsThatWereMade() {
        visit(cookieOf("ben"), "duel/" + shown("challenge"));
        assertThat(hook("rounds")).isEqualTo("2");

        for (String thrown : List.of("scissors", "lizard", "spock")) {
            click("rock");
            assertThat(hook("opponent")).isEqualTo(thrown);
        }

        assertThat(hook("result")).isEqualTo("draw");
    }

    /** Opens a player's try, checks that it is as they left it, and returns how its keys begin. */
    private String visitPuzzle(String who, String day) {
        String key = "puzzle." + who + "." + day + ".";
        visit(cookieOf(who), "daily/" + day);
        assertThat(hook("match")).isEqualTo(shown(key + "match"));
        assertThat(hook("rounds")).isEqualTo(shown(key + "rounds"));
        assertThat(score()).isEqualTo(shown(key + "score"));
        return key;
    }

    /** The circle's week on show, in the form in which the release's was noted. */
    private static String week() {
        return html("circle").select("tbody tr").stream()
                .map(row -> plain(row.select("th").text())
                        + row.select("[data-puzzle]").stream()
                                .map(SchemaTwelveTest::result)
                                .collect(joining()))
                .collect(joining("|"));
    }

    private static String result(Element cell) {
        String star = cell.select(".named").isEmpty() ? "" : "*";
        return " " + cell.attr("data-puzzle") + ":" + cell.attr("data-wins") + star;
    }
}
