package rpsls.match.tells;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static rpsls.rules.Seat.HOST;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class TellsTest {

    private static final Variant FIVE = Variant.LIZARD_SPOCK;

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
                .filter(habit -> !habit.avoids())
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
                .extracting(Tells.Tell::habit, Tells.Tell::hits, Tells.Tell::chances)
                .containsExactly(tuple(planted, papers, afterLosses.size()));
    }

    @Test
    void aRivalsCounterBeatsEverythingThatAFaithfulPlayerThrows() {
        for (PlayerHabit habit : PlayerHabit.all(FIVE).stream()
                .filter(it -> it.cue() == PlayerHabit.Cue.ALWAYS && !it.avoids())
                .toList()) {
            List<Played> rounds = new ArrayList<>();
            FIVE.rounds()
                    .forEach(before -> habit.expects(before, FIVE)
                            .forEach(thrown -> rounds.add(new Played(thrown, ROCK, before))));

            Weapon counter = Tells.clearest(rounds, FIVE).orElseThrow().counter();

            assertThat(habit.expects(new Round(ROCK, ROCK), FIVE))
                    .as("%s", habit)
                    .isNotEmpty()
                    .allMatch(thrown -> counter.against(thrown) == Outcome.WIN);
        }
    }

    /** Paper and Spock both beat rock, but only one of them also beats the player's second choice. */
    @ParameterizedTest
    @CsvSource({"SCISSORS, SPOCK", "SPOCK, PAPER"})
    void theCounterIsTheBestReplyToTheWholeMix(Weapon second, Weapon best) {
        List<Played> rounds = IntStream.range(0, 60)
                .mapToObj(i -> new Played(i % 3 == 0 ? second : ROCK, LIZARD, null))
                .toList();

        assertThat(Tells.in(rounds, FIVE).get(0).counter()).isEqualTo(best);
    }

    @Test
    void nearlyEveryoneWhoNeverRepeatsInFiftyRoundsIsToldSo() {
        PlayerHabit neverRepeats =
                new PlayerHabit(PlayerHabit.Cue.ALWAYS, null, PlayerHabit.Response.REPEAT, null, true);

        long told = Stream.generate(() -> Tells.in(play(FIVE, 50, neverRepeats, 1), FIVE))
                .limit(200)
                .filter(tells -> tells.stream().anyMatch(tell -> tell.habit().equals(neverRepeats)))
                .count();

        System.out.printf("%d of 200 who never repeat are told%n", told);
        assertThat(told).isGreaterThanOrEqualTo(190);
    }

    @Test
    void aRandomPlayerIsSeldomGivenAHabitForOneMatch() {
        long named = Stream.generate(() -> Tells.clearest(play(FIVE, 10, null), FIVE))
                .limit(500)
                .filter(Optional::isPresent)
                .count();

        System.out.printf("%.0f%% of random players have a habit named in ten rounds%n", named / 5.0);
        assertThat(named).isBetween(1L, 75L);
    }

    private List<Played> play(Variant variant, int length, PlayerHabit habit) {
        return play(variant, length, habit, 0.6);
    }

    private List<Played> play(Variant variant, int length, PlayerHabit habit, double faithful) {
        List<Round> rounds = new ArrayList<>();
        Round before = null;
        while (rounds.size() < length) {
            List<Weapon> habitual = habit == null ? List.of() : habit.expects(before, variant);
            List<Weapon> options = !habitual.isEmpty() && random.nextDouble() < faithful ? habitual : variant.weapons();
            before = new Round(options.get(random.nextInt(options.size())), variant.at(random.nextInt(variant.size())));
            rounds.add(before);
        }
        return Played.inOrder(rounds);
    }
}
