package rpsls.opponent;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/** Follows one habit four times in five, and otherwise throws any other weapon. */
final class CreatureOfHabit implements Opponent {

    private static final double FAITHFULNESS = 0.8;

    private final Habit habit;
    private final Variant variant;
    private final RandomGenerator random;
    private @Nullable Round last;

    CreatureOfHabit(Habit habit, Variant variant, RandomGenerator random) {
        this.habit = habit;
        this.variant = variant;
        this.random = random;
    }

    @Override
    public Choice choose() {
        if (last == null) {
            return Choice.atRandom(variant, random);
        }
        int lapse = random.nextDouble() < FAITHFULNESS ? 0 : random.nextInt(1, variant.size());
        return new Choice(variant.at(habit.after(last, variant).position() + lapse));
    }

    @Override
    public void observe(Round round) {
        last = round;
    }

    @Override
    public Optional<Slugged> secret() {
        return Optional.of(habit);
    }
}
