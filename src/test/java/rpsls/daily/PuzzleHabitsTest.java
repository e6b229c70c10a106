package rpsls.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

class PuzzleHabitsTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 1, 4);
    private static final List<PuzzleHabit> ALL = Stream.concat(
                    PuzzleHabits.SINGLE.stream(), PuzzleHabits.JOINED.stream())
            .toList();

    private final Random random = new Random(1);

    @Test
    void thereAreAtLeastAHundredAndNoTwoBehaveAlike() {
        assertThat(ALL)
                .hasSizeGreaterThanOrEqualTo(100)
                .extracting(habit -> Puzzle.VARIANT.rounds().stream()
                        .flatMap(last -> Stream.of(habit.weaponFor(2, last), habit.weaponFor(3, last)))
                        .toList())
                .doesNotHaveDuplicates();
    }

    @Test
    void aSolverWhoKnowsTheListWinsTenOfFifteenAgainstEach() {
        assertThat(ALL)
                .allSatisfy(habit -> assertThat(habit.openings().stream()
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
                .filter(habit -> habit.misfits(played) == 0)
                .flatMap(habit -> played.isEmpty()
                        ? habit.openings().stream()
                        : Stream.of(habit.weaponFor(played.size() + 1, played.get(played.size() - 1))))
                .toList();
        return Collections.max(
                Puzzle.VARIANT.weapons(),
                Comparator.comparingLong(weapon -> possible.stream()
                        .filter(other -> weapon.against(other) == Outcome.WIN)
                        .count()));
    }

    @Test
    void inTenYearsNoHabitComesTwiceInSixtyDaysAndNoOneWeaponWinsTenADayOverAWeek() {
        List<Puzzle> days = new ArrayList<>();
        for (int day = 0; day < 3650; day++) {
            List<Puzzle> before = List.copyOf(days.subList(Math.max(0, day - 60), day));
            days.add(PuzzleHabits.draw(MONDAY.plusDays(day), before, random));
            assertThat(days.get(day).habit())
                    .isNotIn(before.stream().map(Puzzle::habit).toList());
            assertThat(days.get(day).habit().when() == Condition.ALWAYS).isEqualTo(day % 7 < 2);
        }

        for (Weapon weapon : Weapon.values()) {
            long[] wins = days.stream()
                    .mapToLong(puzzle -> Puzzle.wins(puzzle.playedBy(rounds -> weapon)))
                    .toArray();
            assertThat(IntStream.rangeClosed(7, wins.length)
                            .mapToLong(end -> Arrays.stream(wins, end - 7, end).sum())
                            .max()
                            .orElseThrow())
                    .isLessThan(70);
        }
    }

    @Test
    void ofTheFourGuessesExactlyOneFitsHoweverThePlayerThrewAndItsPlaceSaysNothing() {
        int[] places = new int[4];
        List<Function<List<Round>, Weapon>> players = List.of(
                rounds -> ROCK,
                rounds -> Puzzle.VARIANT.at(random.nextInt(5)),
                rounds ->
                        rounds.isEmpty() ? ROCK : rounds.get(rounds.size() - 1).guest());
        for (PuzzleHabit habit : ALL) {
            for (Function<List<Round>, Weapon> player : players) {
                Puzzle puzzle = puzzle(habit, habit.openings().get(0));
                List<Round> played = puzzle.playedBy(player);

                List<PuzzleHabit> guesses = PuzzleHabits.guesses(puzzle, played, random.nextInt());

                assertThat(guesses)
                        .hasSize(4)
                        .doesNotHaveDuplicates()
                        .filteredOn(guess -> guess.misfits(played) == 0)
                        .containsExactly(habit);
                places[guesses.indexOf(habit)]++;
            }
        }
        assertThat(IntStream.of(places).min().orElseThrow()).isGreaterThan(ALL.size() * players.size() / 6);
    }

    private static Puzzle puzzle(PuzzleHabit habit, Weapon opening) {
        return new Puzzle(habit.when() == Condition.ALWAYS ? MONDAY : MONDAY.plusDays(2), habit, opening);
    }
}
