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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.opponent.habit.ButtonStep;
import rpsls.opponent.habit.Favourite;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.Reply;
import rpsls.opponent.habit.TwoPart;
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

    /** The rules that are plain enough to be joined. */
    private static final List<Habit.Simple> PLAIN = Stream.<Habit.Simple>concat(
                    Stream.of(
                            Reply.OWN,
                            ButtonStep.AFTER_OWN,
                            ButtonStep.BEFORE_OWN,
                            Reply.YOURS,
                            ButtonStep.AFTER_YOURS,
                            ButtonStep.BEFORE_YOURS),
                    Favourite.ALL.stream())
            .toList();

    static final List<Habit> SINGLE = Stream.of(PLAIN, List.of(ButtonStep.values()), List.of(Reply.WINNER, Reply.LOSER))
            .<Habit>flatMap(List::stream)
            .distinct()
            .toList();
    static final List<Habit> JOINED = joined();

    private PuzzleHabits() {}

    private static List<Habit> joined() {
        Set<List<Weapon>> known =
                SINGLE.stream().map(PuzzleHabits::behaviour).collect(Collectors.toCollection(HashSet::new));
        return Stream.of(TwoPart.When.values())
                .<Habit>flatMap(when -> PLAIN.stream()
                        .flatMap(then -> PLAIN.stream().map(otherwise -> new TwoPart(when, then, otherwise))))
                .filter(habit -> puzzlesOn(LocalDate.EPOCH, habit)
                        .allMatch(puzzle -> Puzzle.VARIANT.weapons().stream()
                                .allMatch(weapon -> puzzle.winsOfOnly(weapon) <= MOST_IDLE_WINS)))
                .filter(habit -> known.add(behaviour(habit)))
                .toList();
    }

    /** A habit opens as if there had been a round before the first, which nobody sees. */
    static List<Weapon> openings(Habit habit) {
        return Puzzle.VARIANT.rounds().stream()
                .flatMap(unseen -> habit.after(List.of(unseen, unseen), Puzzle.VARIANT).stream())
                .distinct()
                .toList();
    }

    private static Stream<Puzzle> puzzlesOn(LocalDate day, Habit habit) {
        return openings(habit).stream().map(opening -> new Puzzle(day, habit, opening));
    }

    /** All of a habit's answers, in an even round and an odd one. Two that are worded apart can have the same. */
    static List<Weapon> behaviour(Habit habit) {
        return Puzzle.VARIANT.rounds().stream()
                .flatMap(last -> Stream.of(List.of(last), List.of(last, last)))
                .flatMap(played -> habit.after(played, Puzzle.VARIANT).stream())
                .toList();
    }

    /** How many of a match's rounds the Creature would have played otherwise, if this were its habit. */
    static long misfits(Habit habit, List<Round> rounds) {
        return IntStream.rangeClosed(1, rounds.size())
                .filter(round -> round == 1
                        ? !openings(habit).contains(rounds.get(0).guest())
                        : !habit.isShownBy(round, rounds, Puzzle.VARIANT))
                .count();
    }

    /** Single rules come on Mondays and Tuesdays. */
    static List<Habit> forDay(LocalDate day) {
        return day.getDayOfWeek().compareTo(DayOfWeek.TUESDAY) <= 0 ? SINGLE : JOINED;
    }

    /**
     * Chooses a day's puzzle at random from the habits that have rested. A day that is first opened late has puzzles on
     * both sides, which may have had every habit, and then gets the one that is furthest from it.
     *
     * @param around the puzzles within {@link #REST_DAYS} of the day
     */
    static Puzzle choose(LocalDate day, List<Puzzle> around, RandomGenerator random) {
        Map<Habit, Long> daysAway = around.stream()
                .collect(Collectors.toMap(Puzzle::habit, other -> daysBetween(other.day(), day), Math::min));
        TreeMap<Long, List<Habit>> byRest = forDay(day).stream()
                .collect(Collectors.groupingBy(
                        habit -> daysAway.getOrDefault(habit, Long.MAX_VALUE), TreeMap::new, Collectors.toList()));
        List<Puzzle> open = byRest.lastEntry().getValue().stream()
                .flatMap(habit -> puzzlesOn(day, habit))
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
    static List<Habit> guesses(Puzzle puzzle, List<Round> played, long seed) {
        Random random = new Random(seed);
        Map<Habit, Long> misfits = forDay(puzzle.day()).stream()
                .collect(Collectors.toMap(habit -> habit, habit -> misfits(habit, played)));
        List<Habit> near = forDay(puzzle.day()).stream()
                .filter(habit -> misfits.getOrDefault(habit, 0L) > 0)
                .sorted(Comparator.comparing((Habit habit) -> misfits.getOrDefault(habit, 0L) == 1)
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
