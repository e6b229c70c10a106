package rpsls.board;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rpsls.match.MatchId;
import rpsls.match.Snapshot;
import rpsls.rules.FiveInARow;
import rpsls.rules.Format;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.support.ViewTest;

class StakesTest extends ViewTest {

    @ParameterizedTest
    @CsvSource({
        "FIRST_TO_3, WL, '', false",
        "FIRST_TO_3, WLW, Match point!, true",
        "FIRST_TO_3, WW, 2 in a row! Match point!, true",
        "FIRST_TO_3, LL=, Match point for Bo, true",
        "FIRST_TO_3, WLWL, Next point wins!, true",
        "FIRST_TO_3, WWW, '', false",
        "FIRST_TO_5, WW=, '', false",
        "TEN_ROUNDS, LLLLL, '', false",
        "TEN_ROUNDS, LLLLL=, Bo can’t be caught now, false",
        "TEN_ROUNDS, WWWWW=, You can’t be caught!, false",
        "TEN_ROUNDS, W========, Last round!, false",
        "TEN_ROUNDS, WW=======, You can’t be caught!, false",
        "FIVE_IN_A_ROW, W=WWW, '', false",
        "FIVE_IN_A_ROW, LWWWW, One more!, false",
        "FIVE_IN_A_ROW, LLLLLLLLLLLLLL, '', false",
        "FIVE_IN_A_ROW, LLLLLLLLLLLLLLL, Win every round now!, false",
        "FIVE_IN_A_ROW, LLLLLLLLLLLLLLLL, Too few rounds were left., false",
        "ENDLESS, LWWW, 3 in a row!, false",
        "ENDLESS, LWWWWWWWWWW, 10 in a row!, false",
        "ENDLESS, WWWWWWWWWWW, 10+ in a row!, false"
    })
    void theStakesAreToldBeforeTheThrow(Format format, String outcomes, String words, boolean matchPoint) {
        Stakes stakes = new Stakes(after(format, outcomes));

        assertThat(stakes.words(new SideNames("You", "Bo"))).isEqualTo(words);
        assertThat(stakes.isMatchPoint()).isEqualTo(matchPoint);
    }

    @Test
    void someoneWhoWatchesIsToldWhoseMatchPointItIs() {
        Snapshot match = after(Format.FIRST_TO_3, "LL");

        assertThat(new Stakes(match.watchedFrom(Seat.GUEST)).words(new SideNames("Bo", "Amy")))
                .isEqualTo("Match point for Bo");
    }

    @Test
    void theBoardHasTheHookOnlyWhileTheNextRoundCanEndTheMatch() {
        open("?format=first-to-3");
        computerWillThrow(PAPER, PAPER, PAPER);
        click("rock");
        assertThat(hook("match-point")).isNull();

        click("rock");
        assertThat(hook("match-point")).isNotNull();
        assertThat(text("stakes")).isEqualTo("Match point for Random");

        click("rock");
        assertThat(hook("match-point")).isNull();
    }

    private static Snapshot after(Format format, String outcomes) {
        List<Round> rounds = outcomes.chars()
                .mapToObj(mark -> new Round(ROCK, mark == 'W' ? SCISSORS : mark == 'L' ? PAPER : ROCK))
                .toList();
        Score score = Score.of(rounds);
        return new Snapshot(
                new MatchId("match"),
                Variant.CLASSIC,
                format,
                format == Format.FIVE_IN_A_ROW
                        ? FiveInARow.status(rounds.size(), FiveInARow.run(rounds))
                        : format.isOver(score) ? Status.COMPLETED : Status.PLAYING,
                score,
                Seat.HOST,
                false,
                rounds.subList(Math.max(0, rounds.size() - Snapshot.recentIn(format)), rounds.size()),
                null,
                false);
    }
}
