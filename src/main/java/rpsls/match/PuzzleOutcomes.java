package rpsls.match;

import java.util.Optional;

/** What only the puzzle knows of its matches, for pages that list them beside others. */
public interface PuzzleOutcomes {

    /** Whether the habit was named in a try. It is empty before the guess. */
    Optional<Boolean> wasNamed(MatchId id);

    /** Whether a try was begun after its day. */
    boolean wasLate(MatchId id);
}
