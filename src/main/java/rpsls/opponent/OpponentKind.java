package rpsls.opponent;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.mind.MindReader;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/** The opponents that a player can pick. */
@SuppressWarnings("ImmutableEnumChecker") // A maker has no state.
public enum OpponentKind implements Slugged {
    RANDOM((variant, random, crowd, secret) -> new RandomOpponent(variant, random)),
    HABIT((variant, random, crowd, secret) -> new CreatureOfHabit(
            secret == null ? CreatureOfHabit.pickHabit(random) : Habit.parse(secret), variant, random)),
    MIND_READER((variant, random, crowd, secret) -> new MindReader(variant, random, crowd.countsFor(variant)));

    /** How many of a player's latest rounds it takes to restore an opponent. */
    public static final int MEMORY = MindReader.MEMORY;

    private interface Maker {
        Opponent make(Variant variant, RandomGenerator random, Crowd crowd, @Nullable String secret);
    }

    private final Maker maker;

    OpponentKind(Maker maker) {
        this.maker = maker;
    }

    /** An opponent that may start from what a crowd of earlier players did. */
    public Opponent create(Variant variant, RandomGenerator random, Crowd crowd) {
        return restore(variant, random, crowd, null, List.of());
    }

    /**
     * An opponent that has seen some rounds.
     *
     * @param secret the {@link Opponent#secret} of the one that it stands in for; null to pick a new one
     */
    public Opponent restore(
            Variant variant, RandomGenerator random, Crowd crowd, @Nullable String secret, List<Round> seen) {
        Opponent opponent = maker.make(variant, random, crowd, secret);
        seen.forEach(opponent::observe);
        return opponent;
    }
}
