package rpsls.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rpsls.rules.Round;
import rpsls.rules.Sha256;
import rpsls.rules.Weapon;

/** The habits that a puzzle can have, and the picks that are made among them. */
final class PuzzleHabits {
    /** A habit rests for this many days before and after its day, unless no other is left. */
    static final int REST_DAYS = 60;

    /** A joined habit is left out if one weapon, thrown throughout, can win more rounds than this. */
    private static final int MOST_IDLE_WINS = 8;

    private static final int WRONG_GUESSES = 3;

    static final List<PuzzleHabit> SINGLE =
            Stream.of(Rule.values()).map(PuzzleHabit::always).toList();
    static final List<PuzzleHabit> JOINED = joined();

    private PuzzleHabits() {}

    private static List<PuzzleHabit> joined() {
        Set<List<Weapon>> known =
                SINGLE.stream().map(PuzzleHabit::behaviour).collect(Collectors.toCollection(HashSet::new));
        return Stream.of(Condition.AFTER_WIN, Condition.AFTER_LOSS, Condition.ODD_ROUNDS)
                .flatMap(when -> Rule.plain().stream()
                        .flatMap(
                                then -> Rule.plain().stream().map(otherwise -> new PuzzleHabit(when, then, otherwise))))
                .filter(habit -> habit.puzzlesOn(LocalDate.EPOCH)
                        .allMatch(puzzle -> Puzzle.VARIANT.weapons().stream()
                                .allMatch(weapon -> puzzle.winsOfOnly(weapon) <= MOST_IDLE_WINS)))
                .filter(habit -> known.add(habit.behaviour()))
                .toList();
    }

    /** Single rules come on Mondays and Tuesdays. */
    static List<PuzzleHabit> forDay(LocalDate day) {
        return day.getDayOfWeek().compareTo(DayOfWeek.TUESDAY) <= 0 ? SINGLE : JOINED;
    }

    /**
     * Chooses a day's puzzle at random from the habits that have rested. A day that is first opened late has puzzles on
     * both sides, which may have had every habit, and then gets the one that is furthest from it.
     *
     * @param around the puzzles within {@link #REST_DAYS} of the day
     */
    static Puzzle choose(LocalDate day, List<Puzzle> around, RandomGenerator random) {
        Map<PuzzleHabit, Long> daysAway = around.stream()
                .collect(Collectors.toMap(Puzzle::habit, other -> daysBetween(other.day(), day), Math::min));
        TreeMap<Long, List<PuzzleHabit>> byRest = forDay(day).stream()
                .collect(Collectors.groupingBy(
                        habit -> daysAway.getOrDefault(habit, Long.MAX_VALUE), TreeMap::new, Collectors.toList()));
        List<Puzzle> open = byRest.lastEntry().getValue().stream()
                .flatMap(habit -> habit.puzzlesOn(day))
                .collect(Collectors.toCollection(ArrayList::new));
        Puzzle chosen;
        do {
            chosen = open.remove(random.nextInt(open.size()));
        } while (!open.isEmpty() && suitsOneWeaponTwiceRunning(chosen, around));
        return chosen;
    }

    private static long daysBetween(LocalDate one, LocalDate other) {
        return Math.abs(ChronoUnit.DAYS.between(one, other));
    }

    /**
     * The true habit, and three that the rounds rule out. Those are near misses, but by more than one round if there
     * are enough such. The seed keeps them the same for one try, and their order says nothing.
     */
    static List<PuzzleHabit> guesses(Puzzle puzzle, List<Round> played, long seed) {
        Random random = new Random(seed);
        Map<PuzzleHabit, Long> misfits =
                forDay(puzzle.day()).stream().collect(Collectors.toMap(habit -> habit, habit -> habit.misfits(played)));
        List<PuzzleHabit> near = forDay(puzzle.day()).stream()
                .filter(habit -> misfits.getOrDefault(habit, 0L) > 0)
                .sorted(Comparator.comparing((PuzzleHabit habit) -> misfits.getOrDefault(habit, 0L) == 1)
                        .thenComparing(misfits::get))
                .limit(2 * WRONG_GUESSES)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(near, random);
        return Stream.concat(Stream.of(puzzle.habit()), near.stream().limit(WRONG_GUESSES))
                .sorted(Comparator.comparing(habit -> Sha256.hex(seed + habit.text())))
                .toList();
    }

    /**
     * Whether one weapon, thrown throughout, would do as well as it may both in this puzzle and in a neighbour's. Ruling
     * that out keeps it under ten wins a day, even in a week whose single rules it both beats.
     */
    private static boolean suitsOneWeaponTwiceRunning(Puzzle puzzle, List<Puzzle> around) {
        return around.stream()
                .filter(other -> daysBetween(other.day(), puzzle.day()) == 1
                        && JOINED.contains(other.habit())
                        && JOINED.contains(puzzle.habit()))
                .anyMatch(other -> Puzzle.VARIANT.weapons().stream()
                        .anyMatch(
                                weapon -> other.winsOfOnly(weapon) + puzzle.winsOfOnly(weapon) == 2 * MOST_IDLE_WINS));
    }
}
