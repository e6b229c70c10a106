package rpsls.match;

import java.util.Optional;
import rpsls.rules.Refusal;

/** What comes of trying to change a match. It holds the match with its secrets, so it never goes to a view. */
public sealed interface ChangeResult permits MatchChanged, ChangeResult.Refused {

    record Refused(Refusal reason) implements ChangeResult {}

    default Optional<Refusal> refusal() {
        return this instanceof Refused refused ? Optional.of(refused.reason()) : Optional.empty();
    }
}
