package rpsls.opponent.habit;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The kinds of habit that are picked for five in a row, the easiest first. One weapon thrown throughout cracks none but a
 * {@link #FAVOURITE}.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum HabitKind {
    FAVOURITE(Favourite.ALL),
    HOP(hard(loopsOf(2))),
    COPY(List.of(Reply.YOURS)),
    LOOP_OF_THREE(hard(loopsOf(3))),
    BEATS_YOURS(List.of(Reply.BEATS_YOURS, Reply.ALSO_BEATS_YOURS)),
    BEATS_OWN(List.of(Reply.BEATS_OWN, Reply.ALSO_BEATS_OWN)),
    FETCH(List.of(Reply.YOURS_BEFORE_LAST)),
    FAVOURITE_THEN_COPY(hard(
            Favourite.ALL.stream().map(favourite -> new TwoPart(TwoPart.When.ODD_ROUNDS, favourite, Reply.YOURS)))),
    AFTER_A_LOSS(hard(pairs(TwoPart.When.AFTER_LOSS))),
    LONG_LOOP(hard(Stream.concat(loopsOf(4), loopsOf(5)))),
    TAKING_TURNS(hard(pairs(TwoPart.When.ODD_ROUNDS).filter(HabitKind::isNoEarlierKind)));

    private final List<Habit> habits;

    HabitKind(List<? extends Habit> habits) {
        this.habits = List.copyOf(habits);
    }

    public List<Habit> habits() {
        return habits;
    }

    /** Picks a habit of this kind, and an opening for it. */
    public SecretHabit pick(RandomGenerator random) {
        List<SecretHabit> openings = SecretHabit.allWith(habits.get(random.nextInt(habits.size())));
        return openings.get(random.nextInt(openings.size()));
    }

    /** Leaves out the habits that one weapon can crack, with any opening. */
    private static List<? extends Habit> hard(Stream<? extends Habit> habits) {
        return habits.filter(habit -> SecretHabit.allWith(habit).stream().noneMatch(SecretHabit::fallsToOneWeapon))
                .toList();
    }

    /** Every loop of so many different weapons, from each of its starts. */
    private static Stream<Loop> loopsOf(int length) {
        return length == 0
                ? Stream.of(new Loop(List.of()))
                : loopsOf(length - 1)
                        .map(Loop::weapons)
                        .flatMap(start -> SecretHabit.VARIANT.weapons().stream()
                                .filter(weapon -> !start.contains(weapon))
                                .map(last -> new Loop(Stream.concat(start.stream(), Stream.of(last))
                                        .toList())));
    }

    /** Every two parts that are told differently. */
    private static Stream<TwoPart> pairs(TwoPart.When when) {
        return parts().flatMap(then -> parts().filter(other -> !toldAs(other).equals(toldAs(then)))
                .map(other -> new TwoPart(when, then, other)));
    }

    private static Stream<Habit.Simple> parts() {
        return Stream.concat(
                Favourite.ALL.stream(),
                Stream.of(
                        Reply.OWN,
                        Reply.YOURS,
                        Reply.YOURS_BEFORE_LAST,
                        Reply.BEATS_OWN,
                        Reply.ALSO_BEATS_OWN,
                        Reply.BEATS_YOURS,
                        Reply.ALSO_BEATS_YOURS));
    }

    private static Habit toldAs(Habit part) {
        return part instanceof Reply reply ? reply.toldAs() : part;
    }

    /** A favourite in turn with a copy has a kind of its own, and in turn with anything that ignores the player is a hop. */
    private static boolean isNoEarlierKind(TwoPart turns) {
        List<Habit> parts = List.of(toldAs(turns.then()), toldAs(turns.otherwise()));
        return parts.stream().noneMatch(Favourite.class::isInstance)
                || parts.contains(Reply.BEATS_YOURS)
                || parts.contains(Reply.YOURS_BEFORE_LAST);
    }
}
