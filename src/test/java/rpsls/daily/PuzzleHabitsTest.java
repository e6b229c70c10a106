package rpsls.daily;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.opponent.habit.HabitKind;
import rpsls.opponent.habit.SecretHabit;
import rpsls.opponent.habit.Solver;
import rpsls.opponent.habit.TwoPart;
import rpsls.rules.FiveInARow;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

/** Ten years of puzzles, of which one day in five is skipped and the rest are opened in any order. */
class PuzzleHabitsTest {
    private static final LocalDate FIRST = LocalDate.of(2027, 1, 4);
    private static final double ONE_IN_EIGHT = 0.125;
    private static final List<Puzzle> PUZZLES = opened(shuffledDays());

    private static List<LocalDate> shuffledDays() {
        Random random = new Random(1);
        List<LocalDate> days = FIRST.datesUntil(FIRST.plusYears(10))
                .filter(day -> random.nextInt(5) > 0)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(days, random);
        return days;
    }

    private static List<Puzzle> opened(List<LocalDate> days) {
        Random random = new Random(2);
        TreeMap<LocalDate, Puzzle> stored = new TreeMap<>();
        for (LocalDate day : days) {
            Map<LocalDate, Puzzle> around = stored.subMap(
                    day.minusDays(PuzzleHabits.REST_DAYS), true, day.plusDays(PuzzleHabits.REST_DAYS), true);
            stored.put(day, PuzzleHabits.pick(day, List.copyOf(around.values()), random));
        }
        return List.copyOf(stored.values());
    }

    @Test
    void everyDayOpensAndOnlyTheWeekendHasTwoPartHabits() {
        assertThat(PUZZLES)
                .extracting(Puzzle::day)
                .isEqualTo(shuffledDays().stream().sorted().toList());
        assertThat(PUZZLES.stream()
                        .filter(puzzle -> puzzle.secret().habit() instanceof TwoPart)
                        .map(puzzle -> puzzle.day().getDayOfWeek())
                        .distinct())
                .containsExactlyInAnyOrder(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
    }

    @Test
    void aPuzzleIsPickedAtRandomFromTheKindsThatHaveRestedLongest() {
        Random random = new Random(3);
        List<Puzzle> around = List.of(new Puzzle(FIRST.plusDays(1), HabitKind.HOP.pick(random)));

        assertThat(Stream.generate(() -> PuzzleHabits.pick(FIRST, around, random)
                                .secret()
                                .habit())
                        .limit(200))
                .doesNotContainAnyElementsOf(HabitKind.HOP.habits())
                .containsAnyElementsOf(HabitKind.COPY.habits())
                .containsAnyElementsOf(HabitKind.LOOP_OF_THREE.habits());
    }

    @Test
    void aSolverWhoSeesOnlyTheRoundsCracksThemAllAndTakesLongerOnSundays() {
        Map<SecretHabit, OptionalInt> solved = new HashMap<>();
        PUZZLES.forEach(puzzle ->
                solved.computeIfAbsent(puzzle.secret(), secret -> FiveInARow.crackedIn(secret.playedBy(Solver::next))));
        assertThat(solved.values()).allMatch(OptionalInt::isPresent);

        Map<DayOfWeek, Double> rounds = PUZZLES.stream()
                .collect(Collectors.groupingBy(
                        puzzle -> puzzle.day().getDayOfWeek(),
                        Collectors.averagingInt(puzzle ->
                                requireNonNull(solved.get(puzzle.secret())).orElseThrow())));
        assertThat(rounds.get(DayOfWeek.SUNDAY)).isGreaterThan(rounds.get(DayOfWeek.MONDAY));
    }

    @ParameterizedTest
    @EnumSource
    void oneWeaponThrownThroughoutCracksNone(Weapon weapon) {
        assertThat(shareCrackedBy(played -> weapon)).isZero();
    }

    @Test
    void randomThrowsSeldomCrackOne() {
        Random random = new Random(4);

        assertThat(shareCrackedBy(played -> any(random))).isLessThan(ONE_IN_EIGHT);
    }

    @Test
    void keepingAWeaponWhileItWinsSeldomCracksOne() {
        Random random = new Random(5);

        assertThat(shareCrackedBy(
                        played -> FiveInARow.run(played) > 0 ? last(played).host() : any(random)))
                .isLessThan(ONE_IN_EIGHT);
    }

    /** Two weapons beat any one: those one and three places on. A player may favour either, or take them at random. */
    @ParameterizedTest
    @CsvSource({"1, 1", "3, 3", "1, 3"})
    void alwaysBeatingItsLastThrowSeldomCracksOne(int places, int orPlaces) {
        Random random = new Random(6);

        assertThat(shareCrackedBy(played -> played.isEmpty()
                        ? any(random)
                        : SecretHabit.VARIANT.at(
                                last(played).guest().position() + (random.nextBoolean() ? places : orPlaces))))
                .isLessThan(ONE_IN_EIGHT);
    }

    private static double shareCrackedBy(Function<List<Round>, Weapon> player) {
        return PUZZLES.stream()
                .collect(Collectors.averagingInt(puzzle ->
                        FiveInARow.crackedIn(puzzle.secret().playedBy(player)).isPresent() ? 1 : 0));
    }

    private static Round last(List<Round> played) {
        return played.get(played.size() - 1);
    }

    private static Weapon any(Random random) {
        return SecretHabit.VARIANT.at(random.nextInt(5));
    }
}
