package rpsls.ladder;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import rpsls.opponent.habit.HabitKind;
import rpsls.opponent.habit.SecretHabit;

/** A rival keeps its kind of habit, and picks the details anew for each try. */
final class RivalHabits {
    private RivalHabits() {}

    static SecretHabit pick(Rival rival, RandomGenerator random) {
        return kindOf(rival, random).pick(random);
    }

    private static HabitKind kindOf(Rival rival, RandomGenerator random) {
        return switch (rival) {
            case HIPPO -> HabitKind.FAVOURITE;
            case FROG -> HabitKind.HOP;
            case CAT -> HabitKind.COPY;
            case HORSE -> HabitKind.LOOP_OF_THREE;
            case CROW -> HabitKind.BEATS_YOURS;
            case FISH -> HabitKind.BEATS_OWN;
            case DOG -> HabitKind.FETCH;
            case DOVE -> HabitKind.FAVOURITE_THEN_COPY;
            case OTTER -> HabitKind.AFTER_A_LOSS;
            case SPIDER -> HabitKind.LONG_LOOP;
            case GHOST -> kindOf(anyOf(EnumSet.range(Rival.FROG, Rival.DOVE), random), random);
            case DRAGON -> HabitKind.TAKING_TURNS;
        };
    }

    private static Rival anyOf(Set<Rival> rivals, RandomGenerator random) {
        return List.copyOf(rivals).get(random.nextInt(rivals.size()));
    }
}
