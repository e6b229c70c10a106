package rpsls.match;

import java.util.Optional;

/** What only the puzzle knows of its matches, for pages that list them beside others. */
public interface PuzzleOutcomes {
    /**
     * How a try went, beyond its score.
     *
     * @param late whether it was begun after its day
     * @param named whether the habit was named; empty before the guess
     */
    record Result(boolean late, Optional<Boolean> named) {}

    Result resultOf(MatchId id);
}
