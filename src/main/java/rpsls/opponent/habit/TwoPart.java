package rpsls.opponent.habit;

import static rpsls.rules.Seat.GUEST;

import java.util.List;
import java.util.Optional;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** One habit in some rounds, and another in the rest. */
public record TwoPart(When when, Habit.Simple then, Habit.Simple otherwise) implements Habit {

    /** The rounds that follow the first part. A win or a loss is the guest's. */
    public enum When implements Slugged {
        AFTER_WIN,
        AFTER_LOSS,
        ODD_ROUNDS;

        public boolean holdsAfter(List<Round> played) {
            return switch (this) {
                case AFTER_WIN -> endsIn(Outcome.WIN, played);
                case AFTER_LOSS -> endsIn(Outcome.LOSS, played);
                case ODD_ROUNDS -> played.size() % 2 == 0;
            };
        }

        private static boolean endsIn(Outcome outcome, List<Round> played) {
            return !played.isEmpty() && played.get(played.size() - 1).outcome(GUEST) == outcome;
        }
    }

    /** The part that picks the weapon after these rounds. */
    public Habit.Simple partAfter(List<Round> played) {
        return when.holdsAfter(played) ? then : otherwise;
    }

    @Override
    public Optional<Weapon> after(List<Round> played, Variant variant) {
        return partAfter(played).after(played, variant);
    }

    @Override
    public String text() {
        return String.join(" ", when.name(), then.text(), otherwise.text());
    }
}
