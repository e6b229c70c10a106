package rpsls.match;

import java.util.Optional;
import java.util.function.Function;
import rpsls.opponent.Choice;
import rpsls.rules.Seat;

/**
 * A seat that moves under a seal as soon as a round opens: the computer, or the sender of a challenge.
 *
 * @param choice its move for the open round of a match, or none if it does not move first there
 */
public record FirstMover(Seat seat, Function<MatchChanged, Optional<Choice>> choice) {
    public static final FirstMover NOBODY = new FirstMover(Seat.HOST, match -> Optional.empty());

    /** The computer as a first mover, which always has the guest's seat. */
    public static FirstMover computer(Function<MatchChanged, Choice> choice) {
        return new FirstMover(Seat.GUEST, choice.andThen(Optional::of));
    }
}
