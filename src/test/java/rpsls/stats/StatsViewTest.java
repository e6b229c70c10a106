package rpsls.stats;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.Svg;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.match.MatchId;
import rpsls.opponent.OpponentKind;
import rpsls.player.Name;
import rpsls.rules.Format;
import rpsls.rules.Variant;
import rpsls.support.HistoryTest;

class StatsViewTest extends HistoryTest {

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
                .contains("Random3 W · 0 D · 1 LRounds won: 9 of 12. Match wins in a row: 1 now, 2 at best.")
                .contains("Friends1 W · 0 D · 0 LRounds won: 1 of 1.");
        assertThat(text("tells")).contains("too few rounds", "17 more");
    }

    @Test
    void tellsAndChartsKeepTheVariantsApartAndHaveTextEquivalents() {
        playSolo(OpponentKind.RANDOM, Format.ENDLESS, Variant.CLASSIC, Collections.nCopies(5, SCISSORS));
        playEndless(Collections.nCopies(40, PAPER));

        open("stats");

        assertThat(text("tells"))
                .contains(
                        "Overall, you throw Paper 100% of the time; chance is 20%.",
                        "40 times out of 40", "answer with Scissors");
        assertThat(markup(WeaponChart.class)).contains("Paper: 100% of your throws. Won: 40. Drawn: 0. Lost: 0.");
        assertThat(markup(HeatMap.class)).contains("After Paper: Rock never, Paper 39 times");
        assertThat(markup(NetScoreChart.class)).contains("come to +40", "within ±11", "better than luck");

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
        assertThat(((Button) find("page-on")).isEnabled()).isFalse();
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

        assertThat(exists("players", "id", player.hash())).isFalse();
        assertThat(exists("rounds", "match_id", soloMatch)).isFalse();
        openSessionOf(friend);
        open("stats");
        assertThat(text("past-matches")).contains("Friend", "0–1", "Win").doesNotContain("Zoë");
        open("duel/" + duel);
        assertThat(isShown("rematch")).isFalse();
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

        assertThat(pageText()).contains("2Wins in a row now");
        assertThat(pageText().indexOf("too few rounds")).isBetween(0, pageText().indexOf("Rounds played"));
    }

    @Test
    void whatAPlayerAvoidsIsATell() {
        playEndless(
                new Random(1).ints(50, 0, 4).mapToObj(Variant.LIZARD_SPOCK::at).toList());

        open("stats");

        assertThat(text("tells"))
                .contains("you avoid Lizard: you throw it 0% of the time; chance is 20%.", "0 times out of 50");
    }
}
