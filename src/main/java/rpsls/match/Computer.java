package rpsls.match;

import org.jspecify.annotations.Nullable;
import rpsls.opponent.Habit;
import rpsls.opponent.OpponentKind;

/**
 * The computer in the guest's seat.
 *
 * @param habit the secret of a Creature of Habit
 * @param envelope what goes with its pending move, while there is one
 */
public record Computer(
        OpponentKind kind, @Nullable Habit habit, @Nullable Envelope envelope) {

    Computer with(@Nullable Envelope next) {
        return new Computer(kind, habit, next);
    }
}
