package rpsls.opponent.mind;

import java.util.stream.Stream;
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

    private static final int BITS = 3;

    private static final long ALL_BITS = 0b111;

    /** All facts of one moment are packed into a long, so that comparing two moments is one instruction. */
    @SuppressWarnings("EnumOrdinal") // The packing is never stored.
    private final int shift = ordinal() * BITS;

    int in(long moment) {
        return (int) ((moment >>> shift) & ALL_BITS) - 1;
    }

    long is(int value) {
        return (value + 1L) << shift;
    }

    /** The bits that hold these facts. */
    static long mask(Fact... facts) {
        return Stream.of(facts).mapToLong(fact -> ALL_BITS << fact.shift).sum();
    }
}
