package rpsls.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.HabitKind;
import rpsls.opponent.habit.SecretHabit;

/** Picks each day's habit. */
final class PuzzleHabits {
    /** A habit that no puzzle within this many days has had is as rested as can be. */
    static final int REST_DAYS = 60;

    private PuzzleHabits() {}

    /** The week climbs the ladder, and has two-part habits only at its end. */
    static List<HabitKind> kindsOn(DayOfWeek day) {
        return switch (day) {
            case MONDAY -> List.of(HabitKind.HOP, HabitKind.COPY, HabitKind.LOOP_OF_THREE);
            case TUESDAY -> List.of(HabitKind.HOP, HabitKind.COPY, HabitKind.LOOP_OF_THREE, HabitKind.BEATS_YOURS);
            case WEDNESDAY -> List.of(HabitKind.LOOP_OF_THREE, HabitKind.BEATS_YOURS, HabitKind.BEATS_OWN);
            case THURSDAY -> List.of(HabitKind.BEATS_YOURS, HabitKind.BEATS_OWN, HabitKind.LONG_LOOP);
            case FRIDAY -> List.of(HabitKind.BEATS_YOURS, HabitKind.FETCH, HabitKind.LONG_LOOP);
            case SATURDAY -> List.of(HabitKind.LONG_LOOP, HabitKind.FAVOURITE_THEN_COPY, HabitKind.AFTER_A_LOSS);
            case SUNDAY -> List.of(HabitKind.AFTER_A_LOSS, HabitKind.TAKING_TURNS);
        };
    }

    /**
     * Picks one of the day's kinds, and then a habit of that kind. Each comes from the half that has rested longest, so
     * there is always one, even for a day that is first opened late and has puzzles on both sides.
     *
     * @param around the puzzles within {@link #REST_DAYS} of the day
     */
    static Puzzle pick(LocalDate day, List<Puzzle> around, RandomGenerator random) {
        HabitKind kind = pickRested(kindsOn(day.getDayOfWeek()), each -> rest(day, around, each.habits()), random);
        Habit habit = pickRested(kind.habits(), each -> rest(day, around, List.of(each)), random);
        List<SecretHabit> openings = SecretHabit.allWith(habit);
        return new Puzzle(day, openings.get(random.nextInt(openings.size())));
    }

    /** Picks among those that have rested at least as long as the middle one. */
    private static <T> T pickRested(List<T> all, ToLongFunction<T> rest, RandomGenerator random) {
        long middle = all.stream().mapToLong(rest).sorted().toArray()[all.size() / 2];
        List<T> rested =
                all.stream().filter(each -> rest.applyAsLong(each) >= middle).toList();
        return rested.get(random.nextInt(rested.size()));
    }

    /** The days to the nearest puzzle, earlier or later, that has any of these habits. */
    private static long rest(LocalDate day, List<Puzzle> around, List<Habit> habits) {
        return around.stream()
                .filter(other -> habits.contains(other.secret().habit()))
                .mapToLong(other -> Math.abs(ChronoUnit.DAYS.between(other.day(), day)))
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
