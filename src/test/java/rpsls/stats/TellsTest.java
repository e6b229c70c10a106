package rpsls.stats;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.PAPER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class TellsTest {

    private final Random random = new Random(17);

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 40",
        "CLASSIC, 150",
        "CLASSIC, 1000",
        "LIZARD_SPOCK, 40",
        "LIZARD_SPOCK, 150",
        "LIZARD_SPOCK, 1000"
    })
    void atMostOneRandomPlayerInTwentyGetsATell(Variant variant, int rounds) {
        long accused = IntStream.range(0, 1000)
                .filter(player ->
                        !Tells.in(play(variant, rounds, null), variant).isEmpty())
                .count();

        System.out.printf("%s, %d rounds: %.1f%% of random players get a tell%n", variant, rounds, accused / 10.0);
        assertThat(accused).isLessThanOrEqualTo(50);
    }

    /** Habits that differ only in the weapons that they name are tried together. */
    @ParameterizedTest
    @EnumSource
    void nineInTenWhoFollowAHabitSixtyPerCentOfTheTimeAreToldItWithin150Rounds(Variant variant) {
        Map<String, Double> found = new TreeMap<>();
        PlayerHabit.all(variant).stream()
                .collect(groupingBy(habit -> habit.cue() + " " + habit.response(), TreeMap::new, Collectors.toList()))
                .forEach((kind, habits) -> {
                    long told = IntStream.range(0, 200)
                            .mapToObj(player -> habits.get(player % habits.size()))
                            .filter(habit -> Tells.in(play(variant, 150, habit), variant).stream()
                                    .anyMatch(tell -> tell.habit().equals(habit)))
                            .count();
                    found.put(kind, told / 200.0);
                });

        System.out.printf("%s: share who get the right tell: %s%n", variant, found);
        assertThat(found).allSatisfy((kind, share) -> assertThat(share).as(kind).isGreaterThanOrEqualTo(0.9));
    }

    @Test
    void oneHabitIsToldOnceAndItsCountIsTrue() {
        PlayerHabit planted = new PlayerHabit(PlayerHabit.Cue.AFTER_LOSS, null, PlayerHabit.Response.WEAPON, PAPER);
        List<Played> rounds = play(Variant.LIZARD_SPOCK, 1000, planted);
        List<Played> afterLosses = rounds.stream()
                .filter(round -> round.before() != null && round.before().outcome(HOST) == Outcome.LOSS)
                .toList();
        int papers = (int)
                afterLosses.stream().filter(round -> round.yours() == PAPER).count();

        assertThat(Tells.in(rounds, Variant.LIZARD_SPOCK))
                .containsExactly(new Tells.Tell(planted, papers, afterLosses.size()));
    }

    @Test
    void aRivalsCounterBeatsEverythingThatTheHabitAllows() {
        for (PlayerHabit habit : PlayerHabit.all(Variant.LIZARD_SPOCK)) {
            List<Round> cues = Variant.LIZARD_SPOCK.rounds().stream()
                    .filter(before ->
                            !habit.expects(before, Variant.LIZARD_SPOCK).isEmpty())
                    .toList();
            assertThat(cues).as("%s", habit).isNotEmpty().allSatisfy(before -> {
                Weapon counter = habit.counter(before, Variant.LIZARD_SPOCK);
                assertThat(habit.expects(before, Variant.LIZARD_SPOCK))
                        .allMatch(thrown -> counter.against(thrown) == Outcome.WIN);
            });
        }
    }

    private List<Played> play(Variant variant, int length, PlayerHabit habit) {
        List<Round> rounds = new ArrayList<>();
        Round before = null;
        while (rounds.size() < length) {
            List<Weapon> habitual = habit == null ? List.of() : habit.expects(before, variant);
            List<Weapon> options = !habitual.isEmpty() && random.nextDouble() < 0.6 ? habitual : variant.weapons();
            before = new Round(options.get(random.nextInt(options.size())), variant.at(random.nextInt(variant.size())));
            rounds.add(before);
        }
        return Played.inOrder(rounds);
    }
}
