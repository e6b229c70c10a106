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
    private static final int MATCH = 10;

    private final Random random = new Random(17);

    /** Past a hundred matches the window slides, as that of the stats page does. */
    @ParameterizedTest
    @CsvSource({"CLASSIC, 100, 500", "LIZARD_SPOCK, 100, 500", "CLASSIC, 500, 100", "LIZARD_SPOCK, 500, 100"})
    void atMostOneRandomPlayerInTwentyIsEverToldOfAHabitThoughTheyLookAfterEveryMatch(
            Variant variant, int matches, int players) {
        long told = IntStream.range(0, players)
                .filter(player -> looks(play(variant, matches * MATCH, null), variant)
                        .findAny()
                        .isPresent())
                .count();

        System.out.printf("%s, %d matches: %d of %d random players are ever told%n", variant, matches, told, players);
        assertThat(told).isLessThanOrEqualTo(players / 20);
    }

    /** Habits that differ only in the weapons that they name are tried together. */
    @ParameterizedTest
    @EnumSource
    void nineInTenWhoFollowAHabitSixtyPerCentOfTheTimeAreToldItBy300Rounds(Variant variant) {
        Map<String, Double> found = new TreeMap<>();
        PlayerHabit.all(variant).stream()
                .filter(habit -> !habit.avoids())
                .collect(groupingBy(habit -> habit.cue() + " " + habit.response(), TreeMap::new, Collectors.toList()))
                .forEach((kind, habits) -> {
                    long told = IntStream.range(0, 200)
                            .mapToObj(player -> habits.get(player % habits.size()))
                            .filter(habit -> looks(play(variant, 300, habit), variant)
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

            Weapon counter = Tells.in(rounds, FIVE).get(0).counter();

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

    @ParameterizedTest
    @EnumSource
    void nearlyEveryoneWhoNeverRepeatsIsToldSoBySixtyRounds(Variant variant) {
        PlayerHabit neverRepeats =
                new PlayerHabit(PlayerHabit.Cue.ALWAYS, null, PlayerHabit.Response.REPEAT, null, true);

        long told = Stream.generate(() -> looks(play(variant, 60, neverRepeats, 1), variant))
                .limit(200)
                .filter(tells -> tells.anyMatch(tell -> tell.habit().equals(neverRepeats)))
                .count();

        System.out.printf("%s: %d of 200 who never repeat are told%n", variant, told);
        assertThat(told).isGreaterThanOrEqualTo(190);
    }

    /** All that a player is told who looks after every match. */
    private static Stream<Tells.Tell> looks(List<Played> rounds, Variant variant) {
        return IntStream.rangeClosed(1, rounds.size() / MATCH)
                .mapToObj(match -> rounds.subList(Math.max(0, match * MATCH - LatestRounds.ROUNDS), match * MATCH))
                .flatMap(window -> Tells.in(window, variant).stream());
    }

    private List<Played> play(Variant variant, int length, PlayerHabit habit) {
        return play(variant, length, habit, 0.6);
    }

    private List<Played> play(Variant variant, int length, PlayerHabit habit, double faithful) {
        List<Played> rounds = new ArrayList<>();
        Round before = null;
        while (rounds.size() < length) {
            List<Weapon> habitual = habit == null ? List.of() : habit.expects(before, variant);
            List<Weapon> options = !habitual.isEmpty() && random.nextDouble() < faithful ? habitual : variant.weapons();
            Round round =
                    new Round(options.get(random.nextInt(options.size())), variant.at(random.nextInt(variant.size())));
            rounds.add(new Played(round.host(), round.guest(), before));
            before = rounds.size() % MATCH == 0 ? null : round;
        }
        return rounds;
    }
}
