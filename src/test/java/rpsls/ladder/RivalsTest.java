package rpsls.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.opponent.habit.SecretHabit;
import rpsls.opponent.habit.Solver;
import rpsls.rules.FiveInARow;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/** Every rival can be read from its rounds, and none but the first falls to luck or to idleness. */
class RivalsTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void aSolverWhoSeesOnlyTheRoundsAlwaysCracksItAndOnAverageForThreeStars(Rival rival) {
        IntSummaryStatistics cracks = cracks(rival, 200, Solver::next);

        assertThat(cracks.getCount()).isEqualTo(200);
        assertThat(cracks.getAverage()).isLessThan(10);
    }

    @ParameterizedTest
    @EnumSource
    void randomThrowsCrackItAboutOneTimeInTen(Rival rival) {
        assertThat(cracks(rival, 5000, played -> SecretHabit.VARIANT.at(random.nextInt(5)))
                                .getCount()
                        / 5000.0)
                .isBetween(0.085, 0.115);
    }

    @ParameterizedTest
    @EnumSource
    void oneWeaponThrownThroughoutCracksOnlyTheHippo(Rival rival) {
        for (Weapon weapon : Weapon.values()) {
            assertThat(cracks(rival, 1000, played -> weapon).getCount() > 0)
                    .as(weapon.slug())
                    .isEqualTo(rival == Rival.HIPPO);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5, false, 3",
        "10, false, 3",
        "11, false, 2",
        "15, false, 2",
        "16, false, 1",
        "20, false, 1",
        "5, true, 1"
    })
    void anEarlierCrackEarnsMoreStarsUnlessItTookTheHint(int round, boolean hinted, int stars) {
        assertThat(Stars.forCrackIn(round, hinted)).isEqualTo(stars);
    }

    /** The rounds in which a player cracked a rival, over so many tries. */
    private IntSummaryStatistics cracks(Rival rival, int tries, Function<List<Round>, Weapon> player) {
        return IntStream.range(0, tries)
                .flatMap(each ->
                        FiveInARow.crackedIn(RivalHabits.pick(rival, random).playedBy(player)).stream())
                .summaryStatistics();
    }
}
