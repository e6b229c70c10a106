package rpsls.opponent.mind;

import static rpsls.opponent.mind.Fact.ANSWER;
import static rpsls.opponent.mind.Fact.EARLIER_GAP;
import static rpsls.opponent.mind.Fact.GAP;
import static rpsls.opponent.mind.Fact.OUR_LAST;
import static rpsls.opponent.mind.Fact.OUR_SECOND_LAST;
import static rpsls.opponent.mind.Fact.OUR_STEP;
import static rpsls.opponent.mind.Fact.SECOND_LAST_STEP;
import static rpsls.opponent.mind.Fact.STEP;
import static rpsls.opponent.mind.Fact.THEIR_LAST;
import static rpsls.opponent.mind.Fact.THEIR_SECOND_LAST;
import static rpsls.opponent.mind.Fact.THEIR_THIRD_LAST;
import static rpsls.opponent.mind.Fact.THIRD_LAST_STEP;
import static rpsls.opponent.mind.Fact.UNKNOWN;

import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The latest rounds, as the {@link Fact}s that held after each. Time is counted backwards: 0 rounds ago is now. */
final class History {

    private final Variant variant;
    private final long[] moments = new long[MindReader.MEMORY + 1];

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
        long before = moments[0];
        System.arraycopy(moments, 0, moments, 1, moments.length - 1);
        moments[0] = THEIR_LAST.is(theirs.position())
                | THEIR_SECOND_LAST.is(THEIR_LAST.in(before))
                | THEIR_THIRD_LAST.is(THEIR_SECOND_LAST.in(before))
                | OUR_LAST.is(ours.position())
                | OUR_SECOND_LAST.is(OUR_LAST.in(before))
                | GAP.is(step(ours.position(), theirs))
                | EARLIER_GAP.is(GAP.in(before))
                | STEP.is(step(THEIR_LAST.in(before), theirs))
                | SECOND_LAST_STEP.is(STEP.in(before))
                | THIRD_LAST_STEP.is(SECOND_LAST_STEP.in(before))
                | OUR_STEP.is(step(OUR_LAST.in(before), ours))
                | ANSWER.is(step(OUR_LAST.in(before), theirs));

        rounds = Math.min(rounds + 1, MindReader.MEMORY);
    }

    int fact(Fact fact, int ago) {
        return fact.in(moments[ago]);
    }

    /** Whether two moments agree on the facts in a {@link Fact#mask}. */
    boolean alike(int ago, int otherAgo, long mask) {
        return ((moments[ago] ^ moments[otherAgo]) & mask) == 0;
    }

    /** Their weapon in the round that ended this long ago. */
    Weapon theirs(int ago) {
        return variant.at(fact(THEIR_LAST, ago));
    }

    Weapon ours(int ago) {
        return variant.at(fact(OUR_LAST, ago));
    }

    /** How that round ended for them. */
    Outcome outcome(int ago) {
        return theirs(ago).against(ours(ago));
    }

    private int step(int from, Weapon to) {
        return from == UNKNOWN ? UNKNOWN : Math.floorMod(to.position() - from, variant.size());
    }
}
