package rpsls.match;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rpsls.rules.Refusal;

/** What came of a request to change a match. */
public sealed interface Result {

    /**
     * The change is committed.
     *
     * @param revealed the round that it completed, if any
     */
    record Accepted(StoredMatch match, @Nullable StoredRound revealed) implements Result {}

    record Refused(Refusal reason) implements Result {}

    default Optional<Refusal> refusal() {
        return this instanceof Refused refused ? Optional.of(refused.reason()) : Optional.empty();
    }
}
