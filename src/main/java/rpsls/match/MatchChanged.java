package rpsls.match;

import java.util.Optional;

/**
 * A match after a change. {@link Matches} publishes it once it is stored, in the same transaction. It holds
 * the match with its secrets, so it never goes to a view.
 *
 * @param revealed the round that the change has completed, if it has
 */
public record MatchChanged(StoredMatch match, Optional<StoredRound> revealed) {
    public MatchChanged(StoredMatch match) {
        this(match, Optional.empty());
    }
}
