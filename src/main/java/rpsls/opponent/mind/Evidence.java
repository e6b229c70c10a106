package rpsls.opponent.mind;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.Expectation;
import rpsls.opponent.Expectation.Reason;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;

/** Finds, among the counts that can be told in a sentence, the one that backs an expected weapon best. */
final class Evidence {

    /** A player can check a count over this many occasions against their own memory. */
    private static final int MOST_OCCASIONS = 10;

    /** In standard deviations above chance. Below this, a count is not worth quoting. */
    private static final double WORTH_QUOTING = 1.25;

    private final History history;
    private final Weapon expected;
    private Expectation strongest;
    private double strength = WORTH_QUOTING;

    private Evidence(Weapon expected, History history) {
        this.history = history;
        this.expected = expected;
        strongest = new Expectation(expected, Reason.HUNCH, null, 0, 0);
    }

    static Expectation strongestFor(Weapon expected, History history) {
        Evidence evidence = new Evidence(expected, history);
        evidence.tryWeaponCounts();
        evidence.tryRelation(history::theirs, Reason.BEATS_YOUR_LAST, Reason.REPEATS, Reason.LOSES_TO_YOUR_LAST);
        evidence.tryRelation(history::ours, Reason.BEATS_ITS_LAST, Reason.COPIES, Reason.LOSES_TO_ITS_LAST);
        return evidence.strongest;
    }

    /** How often the expected weapon followed a round like the last one. */
    private void tryWeaponCounts() {
        Reason afterOutcome = switch (history.outcome(0)) {
            case WIN -> Reason.AFTER_WIN;
            case DRAW -> Reason.AFTER_DRAW;
            case LOSS -> Reason.AFTER_LOSS;
        };
        double chance = 1.0 / history.variant().size();
        IntPredicate thrown = ago -> history.theirs(ago) == expected;
        long pair = Fact.mask(Fact.THEIR_LAST, Fact.THEIR_SECOND_LAST);
        consider(Reason.FAVOURITE, null, chance, ago -> true, thrown);
        consider(afterOutcome, null, chance, after(ago -> history.outcome(ago) == history.outcome(0)), thrown);
        consider(
                Reason.AFTER_YOUR_WEAPON,
                history.theirs(0),
                chance,
                after(ago -> history.theirs(ago) == history.theirs(0)),
                thrown);
        consider(
                Reason.AFTER_ITS_WEAPON,
                history.ours(0),
                chance,
                after(ago -> history.ours(ago) == history.ours(0)),
                thrown);
        consider(Reason.AFTER_YOUR_PAIR, null, chance, after(ago -> history.alike(0, ago, pair)), thrown);
    }

    /** How often the player's weapon stood to one side's previous weapon as the expected one would now. */
    private void tryRelation(IntFunction<Weapon> side, Reason beats, Reason equals, Reason loses) {
        Outcome relation = expected.against(side.apply(0));
        Reason reason = switch (relation) {
            case WIN -> beats;
            case DRAW -> equals;
            case LOSS -> loses;
        };
        double size = history.variant().size();
        double chance = (relation == Outcome.DRAW ? 1 : (size - 1) / 2) / size;
        consider(
                reason,
                null,
                chance,
                after(ago -> true),
                ago -> history.theirs(ago).against(side.apply(ago + 1)) == relation);
    }

    /** The rounds that came straight after one of some kind. */
    private IntPredicate after(IntPredicate kind) {
        return ago -> ago + 1 < history.rounds() && kind.test(ago + 1);
    }

    private void consider(Reason reason, @Nullable Weapon cue, double chance, IntPredicate occasion, IntPredicate hit) {
        int chances = 0;
        int hits = 0;
        for (int ago = 0; ago < history.rounds() && chances < MOST_OCCASIONS; ago++) {
            if (occasion.test(ago)) {
                chances++;
                hits += hit.test(ago) ? 1 : 0;
            }
        }
        double deviations = (hits - chances * chance) / Math.sqrt(chances * chance * (1 - chance));
        if (hits >= 2 && deviations > strength) {
            strength = deviations;
            strongest = new Expectation(expected, reason, cue, hits, chances);
        }
    }
}
