package rpsls.match;

/**
 * A way to play whose matches are puzzles. Their throws follow from an answer and say nothing of the player's own ways, so
 * they count in no figure, and the way to play says itself how each went.
 */
public interface PuzzleMode {
    /**
     * A puzzle in a list of matches, in the language of the page.
     *
     * @param state what else there is to say of how it went
     */
    record Summary(String title, String score, String state) {}

    boolean owns(PastMatch match);

    Summary summaryOf(PastMatch own);
}
