package rpsls.opponent;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.Reply;
import rpsls.opponent.habit.TwoPart;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Follows one habit four times in five, and otherwise throws any other weapon. */
public final class CreatureOfHabit implements Opponent {
    /** The habits that it picks from. Each looks at the last round alone, and suits three weapons as well as five. */
    public static final List<Habit> HABITS = List.of(
            Reply.OWN,
            Reply.YOURS,
            Reply.WINNER,
            Reply.BEATS_OWN,
            Reply.BEATS_YOURS,
            Reply.LOSES_TO_OWN,
            Reply.LOSES_TO_YOURS,
            new TwoPart(TwoPart.When.AFTER_WIN, Reply.OWN, Reply.BEATS_OWN),
            new TwoPart(TwoPart.When.AFTER_LOSS, Reply.BEATS_YOURS, Reply.OWN));

    private static final double FAITHFULNESS = 0.8;

    private final Habit habit;
    private final Variant variant;
    private final RandomGenerator random;
    private List<Round> lastRound = List.of();

    CreatureOfHabit(Habit habit, Variant variant, RandomGenerator random) {
        this.habit = habit;
        this.variant = variant;
        this.random = random;
    }

    static Habit pickHabit(RandomGenerator random) {
        return HABITS.get(random.nextInt(HABITS.size()));
    }

    @Override
    public Choice choose() {
        return habit.after(lastRound, variant).map(this::orALapse).orElseGet(() -> Choice.atRandom(variant, random));
    }

    private Choice orALapse(Weapon habitual) {
        int lapse = random.nextDouble() < FAITHFULNESS ? 0 : random.nextInt(1, variant.size());
        return new Choice(variant.at(habitual.position() + lapse));
    }

    @Override
    public void observe(Round round) {
        lastRound = List.of(round);
    }

    @Override
    public Optional<Slugged> secret() {
        return Optional.of(habit::text);
    }
}
