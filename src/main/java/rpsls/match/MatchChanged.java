package rpsls.match;

import java.util.Optional;

/**
 * A match after a change. {@link Matches} publishes it once it is stored, in the same transaction.
 *
 * @param revealed the round that the change has completed, if it has
 */
public record MatchChanged(StoredMatch match, Optional<StoredRound> revealed) implements ChangeResult {
    public MatchChanged(StoredMatch match) {
        this(match, Optional.empty());
    }
}
