package rpsls.stats;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.html.Anchor;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.daily.DailyDriver;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;
import rpsls.support.HistoryTest;

class StatsViewTest extends HistoryTest {

    @Autowired
    private DailyDriver daily;

    @Test
    void aNewcomerIsInvitedToPlay() {
        open("stats");

        assertThat(pageText()).contains("Nothing to show yet", "Play the computer", "Forget me");
    }

    @Test
    void theRecordAndStreaksAreByOpponentAndAgainstFriends() {
        Stream.of(PAPER, PAPER, SCISSORS, PAPER)
                .forEach(weapon -> playSolo(Format.FIRST_TO_3, Collections.nCopies(3, weapon)));
        MatchId duel = startDuel("Amy");
        playDuel(duel, 1, SPOCK, ROCK);
        duelDriver.resign(friend, duel);

        open("stats");

        assertThat(text("record"))
                .contains("Random3 W · 0 D · 1 LWon 9 of 12 rounds. Match streak: 1, best 2.")
                .contains("Friends1 W · 0 D · 0 LWon 1 of 1 round.");
    }

    @Test
    void tellsAndChartsKeepTheVariantsApartAndHaveTextEquivalents() {
        playSolo(OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC, Collections.nCopies(5, SCISSORS));
        playEndless(Collections.nCopies(40, PAPER));

        open("stats");

        assertThat(text("tells"))
                .contains("You like Paper.", "40 times out of 40; chance is 20%.", "answer with Scissors");
        assertThat(markup(WeaponChart.class)).contains("Paper: 100% of your throws. Won: 40. Drawn: 0. Lost: 0.");
        assertThat(markup(HeatMap.class)).contains("After Paper: Rock never, Paper 39 times");

        choose("Which weapons?", Variant.CLASSIC);

        assertThat(pageText()).contains("your last 5 rounds with 3 weapons");
    }

    @Test
    void theFiguresCoverTheLatestThousandRounds() {
        playEndless(Collections.nCopies(300, SCISSORS));
        playEndless(Collections.nCopies(800, PAPER));

        open("stats");

        assertThat(pageText()).contains("your last 1,000 rounds");
        assertThat(markup(WeaponChart.class)).contains("Paper: 80%", "Scissors: 20%");
    }

    @Test
    void pastMatchesArePagedNewestFirstAndLeadToTheirReplays() {
        List<String> links = Stream.generate(() -> "matches/" + playEndless(List.of(ROCK)))
                .limit(11)
                .collect(Collectors.toList());
        Collections.reverse(links);
        open("stats");
        assertThat(_find(find("past-matches"), Anchor.class))
                .extracting(Anchor::getHref)
                .isEqualTo(links.subList(0, 8));

        tap("page-on");

        assertThat(_find(find("past-matches"), Anchor.class))
                .extracting(Anchor::getHref)
                .isEqualTo(links.subList(8, 11));
        assertThat(find("page-on").getElement().isEnabled()).isFalse();
    }

    @Test
    void forgetMeAsksFirstThenLeavesAFriendTheirDuelAgainstAnUnnamedPlayer() throws Exception {
        players.setName(player, Name.of("Zoë"));
        MatchId soloMatch = playEndless(List.of(ROCK));
        MatchId duel = startDuel("Amy");
        playDuel(duel, 1, SPOCK, ROCK);
        open("stats/forget");
        assertThat(soloDriver.current(player)).isPresent();
        forgetMe(player);

        assertThat(exists("players", "id", player.text())).isFalse();
        assertThat(exists("rounds", "match_id", soloMatch)).isFalse();
        openSessionOf(friend);
        open("stats");
        assertThat(text("past-matches")).contains("Friend", "0–1", "Win").doesNotContain("Zoë");
        open("duel/" + duel);
        assertThat(isShown("rematch")).isFalse();
    }

    @Test
    void someoneWhoHasNotMetTheMindReaderIsLedThere() {
        playSolo(OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC, List.of(ROCK));
        open("stats");

        open(_get(find("progress"), Anchor.class).getHref().replace("./", ""));

        assertThat(soloSettings()).contains("opponent-mind-reader", "weapons-3");
    }

    @Test
    void thePageOpensWithHowOftenTheMindReaderCalledTheThrowInEachVariant() {
        playExpectingRock(Variant.CLASSIC, List.of(ROCK, ROCK, ROCK, PAPER));
        playExpectingRock(Variant.LIZARD_SPOCK, Collections.nCopies(10, ROCK));
        playExpectingRock(Variant.LIZARD_SPOCK, Collections.nCopies(10, PAPER));
        playEndless(Collections.nCopies(5, ROCK));

        open("stats");

        assertThat(text("progress")).contains("The Mind Reader called 50% of your last 20 throws.", "chance: 20%.");
        assertThat(pageText().indexOf("The Mind Reader called"))
                .isLessThan(pageText().indexOf("From your last"));
        assertThat(markup(CallsChart.class)).contains("oldest first: 100%, 0%. Chance is 20%.");

        choose("Which weapons?", Variant.CLASSIC);

        assertThat(text("progress")).contains("called 75% of your last 4 throws.", "chance: 33%.");
    }

    @Test
    void seventyThrowsWithNoProvenChangeGetAVerdict() {
        playExpectingRock(Variant.LIZARD_SPOCK, Collections.nCopies(70, PAPER));

        open("stats");

        assertThat(text("progress")).contains("No clear change yet.");
    }

    @Test
    void aForecastWhoseBarsShowedATieCalledNothing() {
        open("?opponent=mind-reader&format=endless&weapons=3");
        for (String chances : List.of("4020,3980,2000", "4060,3940,2000")) {
            jdbc.sql("update matches set expectation = 'ROCK AFTER_LOSS - 4 5', forecast = ? where id = ?")
                    .params("COUNT " + chances + " ROCK 9", hook("match"))
                    .update();
            click("rock");
            assertThat(text("forecast")).contains(chances.startsWith("402") ? "It was torn" : "It expected Rock");
        }

        open("stats");

        assertThat(text("progress")).contains("called 50% of your last 2 throws");
    }

    @ParameterizedTest
    @CsvSource({
        "ROCK, PAPER, 'harder to read! The Mind Reader called 0% of your last 30 throws, down from 100%'",
        "PAPER, ROCK, 'easier to read! The Mind Reader called 100% of your last 30 throws, up from 0%'"
    })
    void aChangeThatLuckWouldNotExplainIsTold(Weapon before, Weapon since, String sentence) {
        playExpectingRock(Variant.LIZARD_SPOCK, Collections.nCopies(25, before));
        playExpectingRock(Variant.LIZARD_SPOCK, Collections.nCopies(30, since));

        open("stats");

        assertThat(text("progress")).contains(sentence);
    }

    /** The rounds are stored as the first release did, with an expectation and no forecast. */
    private void playExpectingRock(Variant variant, List<Weapon> thrown) {
        jdbc.sql("update rounds set expectation = 'ROCK HUNCH - 0 0' where match_id = ?")
                .param(playSolo(OpponentKind.MIND_READER, Format.ENDLESS, variant, thrown)
                        .text())
                .update();
    }

    @ParameterizedTest
    @CsvSource({
        "CRACKED, Cracked in 15",
        "NOT_CRACKED, Not cracked",
        "NAMED, 'Won 9 of 15, habit named'",
        "NOT_NAMED, Won 9 of 15",
        ", Unfinished"
    })
    void aPuzzleIsListedWithItsResultAndCountsInNoFigure(String result, String words) {
        MatchId puzzle = daily.finish(player);
        jdbc.sql("update puzzle_tries set result = ?, rounds = 15, wins = 9 where match_id = ?")
                .param(result)
                .param(puzzle.text())
                .update();

        open("stats");

        assertThat(text("past-matches")).startsWith("Daily puzzle").endsWith(words);
        assertThat(pageText()).contains("Puzzles are not counted");
        assertThat(isShown("record")).isFalse();
    }

    @Test
    void thePageSaysThatItsTotalsLeavePuzzlesOut() {
        daily.finish(player);
        playEndless(List.of(ROCK, PAPER));

        open("stats");

        assertThat(pageText()).contains("your last 2 rounds", "Puzzles are not counted");
        assertThat(text("record")).contains("your last match.").doesNotContain("Daily puzzle");
    }

    private static String markup(Class<? extends Svg> chart) {
        return _get(chart).getElement().getProperty("innerHTML");
    }

    @Test
    void streaksFollowTheOrderInWhichRoundsWerePlayed() {
        MatchId duel = startDuel("Amy");
        playDuel(duel, 1, ROCK, ROCK);
        playEndless(List.of(SCISSORS));
        playDuel(duel, 2, SPOCK, ROCK);
        playDuel(duel, 3, SPOCK, ROCK);

        open("stats");

        assertThat(pageText()).contains("2Wins in a row");
        assertThat(text("tells")).contains("Too soon", "26 more");
    }

    @Test
    void aSingleRoundIsCountedInTheSingular() {
        playEndless(List.of(PAPER));

        open("stats");

        assertThat(pageText())
                .contains("your last round with", "1Round", "1Win in a row")
                .doesNotContain("1Rounds");
    }

    @Test
    void whatAPlayerAvoidsIsATell() {
        playEndless(
                new Random(1).ints(50, 0, 4).mapToObj(Variant.LIZARD_SPOCK::at).toList());

        open("stats");

        assertThat(text("tells")).contains("You avoid Lizard.", "0 times out of 50; chance is 20%.");
    }

    @Test
    void aMatchOfAnotherWayToPlayIsNoPuzzleWhoeverItWasAgainst() {
        MatchId id = playEndless(List.of(PAPER, PAPER));
        jdbc.sql("update matches set mode = 'OTHER', opponent = 'DAILY' where id = ?")
                .param(id.text())
                .update();

        open("stats");

        assertThat(pageText()).contains("your last 2 rounds").doesNotContain("Puzzles are not counted");
    }
}
