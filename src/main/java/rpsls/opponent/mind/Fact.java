package rpsls.opponent.mind;

import rpsls.rules.Slugged;

/**
 * Something that is known between two rounds. "Their" is the side being predicted and "our" the side facing it. A step
 * is a distance round the ring, so a habit told in steps holds whichever weapon it starts from.
 */
enum Fact implements Slugged {
    THEIR_LAST,
    THEIR_SECOND_LAST,
    THEIR_THIRD_LAST,
    OUR_LAST,
    OUR_SECOND_LAST,
    /** From our last weapon to theirs: how the round ended, and by which rule. */
    GAP,
    EARLIER_GAP,
    /** From their second-last weapon to their last. */
    STEP,
    SECOND_LAST_STEP,
    THIRD_LAST_STEP,
    OUR_STEP,
    /** From our second-last weapon to their last: how they answered us. */
    ANSWER;

    /** The value of a fact that reaches back before the first round. */
    static final int UNKNOWN = -1;
}
