package rpsls.match;

import java.util.Optional;
import rpsls.rules.Refusal;

/** What comes of a throw. It holds the match with its secrets, so it never goes to a view. */
public sealed interface ThrowResult {

    /** It reveals a round if the other seat had already moved. */
    record Played(StoredMatch match, Optional<StoredRound> revealed) implements ThrowResult {}

    record Refused(Refusal reason) implements ThrowResult {}

    default Optional<Refusal> refusal() {
        return this instanceof Refused refused ? Optional.of(refused.reason()) : Optional.empty();
    }
}
