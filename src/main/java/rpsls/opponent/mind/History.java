package rpsls.opponent.mind;

import static rpsls.opponent.mind.Fact.UNKNOWN;

import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The latest rounds, and the {@link Fact}s that held after each. Time is counted backwards: 0 rounds ago is now. */
final class History {

    /** A round is one byte. These are its bits for the position of each side's weapon. */
    static final int THEIRS = 0x0F;

    static final int OURS = 0xF0;

    private final Variant variant;
    private final byte[] played = new byte[MindReader.MEMORY];
    private int rounds;

    History(Variant variant) {
        this.variant = variant;
    }

    Variant variant() {
        return variant;
    }

    /** How many rounds are remembered. */
    int rounds() {
        return rounds;
    }

    void add(Weapon theirs, Weapon ours) {
        System.arraycopy(played, 0, played, 1, played.length - 1);
        played[0] = (byte) (theirs.position() | (ours.position() << 4));
        rounds = Math.min(rounds + 1, played.length);
    }

    int fact(Fact fact, int ago) {
        return switch (fact) {
            case THEIR_LAST -> their(ago);
            case THEIR_SECOND_LAST -> their(ago + 1);
            case THEIR_THIRD_LAST -> their(ago + 2);
            case OUR_LAST -> our(ago);
            case OUR_SECOND_LAST -> our(ago + 1);
            case GAP -> step(our(ago), their(ago));
            case EARLIER_GAP -> step(our(ago + 1), their(ago + 1));
            case STEP -> step(their(ago + 1), their(ago));
            case SECOND_LAST_STEP -> step(their(ago + 2), their(ago + 1));
            case THIRD_LAST_STEP -> step(their(ago + 3), their(ago + 2));
            case OUR_STEP -> step(our(ago + 1), our(ago));
            case ANSWER -> step(our(ago + 1), their(ago));
        };
    }

    /** Whether two rounds had the same weapons on these sides: {@link #THEIRS}, {@link #OURS}, or both. */
    boolean alike(int ago, int otherAgo, int sides) {
        return ((played[ago] ^ played[otherAgo]) & sides) == 0;
    }

    /** Their weapon in the round that ended this long ago. */
    Weapon theirs(int ago) {
        return variant.at(their(ago));
    }

    Weapon ours(int ago) {
        return variant.at(our(ago));
    }

    /** How that round ended for them. */
    Outcome outcome(int ago) {
        return theirs(ago).against(ours(ago));
    }

    private int their(int ago) {
        return ago < rounds ? played[ago] & THEIRS : UNKNOWN;
    }

    private int our(int ago) {
        return ago < rounds ? played[ago] >> 4 : UNKNOWN;
    }

    private int step(int from, int to) {
        return from == UNKNOWN ? UNKNOWN : (to - from + variant.size()) % variant.size();
    }
}
