package rpsls.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

class PuzzleHabitsTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 1, 4);
    private static final List<Habit> ALL = Stream.concat(PuzzleHabits.SINGLE.stream(), PuzzleHabits.JOINED.stream())
            .toList();

    private final Random random = new Random(1);

    @Test
    void thereAreAtLeastAHundredAndNoTwoBehaveAlike() {
        assertThat(ALL)
                .hasSizeGreaterThanOrEqualTo(100)
                .extracting(PuzzleHabits::behaviour)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSolverWhoKnowsTheListWinsTenOfFifteenAgainstEach() {
        assertThat(ALL)
                .allSatisfy(habit -> assertThat(PuzzleHabits.openings(habit).stream()
                                .mapToLong(opening ->
                                        Puzzle.wins(puzzle(habit, opening).playedBy(PuzzleHabitsTest::bestReply)))
                                .average()
                                .orElseThrow())
                        .as(habit.text())
                        .isGreaterThanOrEqualTo(10));
    }

    /** The weapon that beats the most of the habits that still fit. */
    private static Weapon bestReply(List<Round> played) {
        List<Weapon> possible = ALL.stream()
                .filter(habit -> PuzzleHabits.misfits(habit, played) == 0)
                .flatMap(habit -> played.isEmpty()
                        ? PuzzleHabits.openings(habit).stream()
                        : habit.after(played, Puzzle.VARIANT).stream())
                .toList();
        return Collections.max(
                Puzzle.VARIANT.weapons(),
                Comparator.comparingLong(weapon -> possible.stream()
                        .filter(other -> weapon.against(other) == Outcome.WIN)
                        .count()));
    }

    @Test
    void inTenYearsOfDaysOpenedInOrderNoHabitComesTwiceInSixtyDays() {
        assertFairAndVaried(open(tenYears()), 60);
    }

    /** One day in five is never opened. The others are opened up to so many days late, at random. */
    @ParameterizedTest
    @ValueSource(ints = {30, 3650})
    void inTenYearsOfDaysOpenedInAnyOrderEachOpensAndNoHabitComesTwiceInFourWeeks(int mostDaysLate) {
        Map<LocalDate, LocalDate> openedOn = new TreeMap<>();
        tenYears().stream()
                .filter(day -> random.nextInt(5) > 0)
                .forEach(day -> openedOn.put(day, day.plusDays(random.nextInt(mostDaysLate + 1))));
        List<LocalDate> days = openedOn.keySet().stream()
                .sorted(Comparator.comparing(openedOn::get))
                .toList();

        assertFairAndVaried(open(days), 28);
    }

    private static List<LocalDate> tenYears() {
        return MONDAY.datesUntil(MONDAY.plusYears(10)).toList();
    }

    private NavigableMap<LocalDate, Puzzle> open(List<LocalDate> days) {
        NavigableMap<LocalDate, Puzzle> puzzles = new TreeMap<>();
        for (LocalDate day : days) {
            List<Puzzle> around = between(puzzles, day.minusDays(60), day.plusDays(60));
            puzzles.put(day, PuzzleHabits.choose(day, around, random));
        }
        return puzzles;
    }

    /** Checks the habits' rest, that single rules keep to their days, and that no one weapon wins ten a day for a week. */
    private static void assertFairAndVaried(NavigableMap<LocalDate, Puzzle> puzzles, int restDays) {
        puzzles.forEach((day, puzzle) -> {
            assertThat(between(puzzles, day.minusDays(restDays), day.minusDays(1)))
                    .as("before %s", day)
                    .noneMatch(earlier -> earlier.habit().equals(puzzle.habit()));
            assertThat(puzzle.habit() instanceof Habit.Simple)
                    .as("a single rule on %s", day)
                    .isEqualTo(day.getDayOfWeek().getValue() <= 2);
            List<Puzzle> week = between(puzzles, day.minusDays(6), day);
            for (Weapon weapon : Weapon.values()) {
                assertThat(week.stream()
                                .mapToLong(each -> each.winsOfOnly(weapon))
                                .sum())
                        .as("%s in the week to %s", weapon, day)
                        .isLessThan(70);
            }
        });
    }

    private static List<Puzzle> between(NavigableMap<LocalDate, Puzzle> puzzles, LocalDate first, LocalDate last) {
        return List.copyOf(puzzles.subMap(first, true, last, true).values());
    }

    @Test
    void ofTheFourGuessesExactlyOneFitsHoweverThePlayerThrewAndItsPositionSaysNothing() {
        int[] positions = new int[4];
        List<Function<List<Round>, Weapon>> players = List.of(
                rounds -> ROCK,
                rounds -> Puzzle.VARIANT.at(random.nextInt(5)),
                rounds ->
                        rounds.isEmpty() ? ROCK : rounds.get(rounds.size() - 1).guest());
        for (Habit habit : ALL) {
            for (Function<List<Round>, Weapon> player : players) {
                Puzzle puzzle = puzzle(habit, PuzzleHabits.openings(habit).get(0));
                List<Round> played = puzzle.playedBy(player);

                List<Habit> guesses = PuzzleHabits.guesses(puzzle, played, random.nextInt());

                assertThat(guesses)
                        .hasSize(4)
                        .doesNotHaveDuplicates()
                        .filteredOn(guess -> PuzzleHabits.misfits(guess, played) == 0)
                        .containsExactly(habit);
                positions[guesses.indexOf(habit)]++;
            }
        }
        assertThat(IntStream.of(positions).min().orElseThrow()).isGreaterThan(ALL.size() * players.size() / 6);
    }

    private static Puzzle puzzle(Habit habit, Weapon opening) {
        return new Puzzle(habit instanceof Habit.Simple ? MONDAY : MONDAY.plusDays(2), habit, opening);
    }
}
