package rpsls.opponent.mind;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rpsls.opponent.Expectation;
import rpsls.opponent.Expectation.Reason;
import rpsls.opponent.Forecast;
import rpsls.opponent.Forecast.Basis;
import rpsls.rules.Outcome;
import rpsls.rules.Weapon;

/** Backs a forecast with a count that can be told in a sentence. */
final class Evidence {

    /** With the round that is about to be played, that makes ten: as many as a player can see on the board. */
    private static final int MOST_OCCASIONS = 9;

    /** In standard deviations above chance. Below this, a count is not worth quoting. */
    private static final double WORTH_QUOTING = 1.25;

    private final List<Double> chances;
    private final History history;
    private final Weapon expected;

    Evidence(double[] chances, History history) {
        this.chances = DoubleStream.of(chances).boxed().toList();
        this.history = history;
        expected = history.variant().at(Payoffs.best(chances));
    }

    /** The forecast with no count. */
    Forecast without(Basis basis) {
        return new Forecast(chances, basis, new Expectation(expected, Reason.HUNCH, null, 0, 0), Set.of(), 0);
    }

    /** The forecast with how seldom the player has repeated a weapon. */
    Forecast ofAvoidance() {
        Fit repeats = (thrown, before) -> thrown == history.theirs(before);
        return count(Basis.AVOIDS, Reason.REPEATS, history.theirs(0), 1, before -> true, repeats);
    }

    /** The forecast with the count that backs its favourite best, if any does. */
    Optional<Forecast> strongestCount() {
        Reason afterOutcome = switch (history.outcome(0)) {
            case WIN -> Reason.AFTER_WIN;
            case DRAW -> Reason.AFTER_DRAW;
            case LOSS -> Reason.AFTER_LOSS;
        };

        IntPredicate sameTheirs = before -> history.theirs(before) == history.theirs(0);
        IntPredicate sameOurs = before -> history.ours(before) == history.ours(0);
        IntPredicate samePair = sameTheirs.and(before -> history.theirs(before + 1) == history.theirs(1));
        return Stream.of(
                        ofWeapon(Reason.FAVOURITE, null, 0, before -> true),
                        ofWeapon(afterOutcome, null, 1, before -> history.outcome(before) == history.outcome(0)),
                        ofWeapon(Reason.AFTER_YOUR_WEAPON, history.theirs(0), 1, sameTheirs),
                        ofWeapon(Reason.AFTER_ITS_WEAPON, history.ours(0), 1, sameOurs),
                        ofWeapon(Reason.AFTER_YOUR_PAIR, null, 2, samePair),
                        ofRelation(history::theirs, Reason.BEATS_YOUR_LAST, Reason.REPEATS, Reason.LOSES_TO_YOUR_LAST),
                        ofRelation(history::ours, Reason.BEATS_ITS_LAST, Reason.COPIES, Reason.LOSES_TO_ITS_LAST))
                .filter(count -> count.expected().hits() >= 2 && strength(count) > WORTH_QUOTING)
                .max(Comparator.comparingDouble(this::strength));
    }

    /** How often the expected weapon followed a round like the last one. */
    private Forecast ofWeapon(Reason reason, @Nullable Weapon cue, int roundsNeeded, IntPredicate occasion) {
        return count(Basis.COUNT, reason, cue, roundsNeeded, occasion, (thrown, before) -> thrown == expected);
    }

    /** How often the player's weapon stood to one side's previous weapon as the expected one would now. */
    private Forecast ofRelation(IntFunction<Weapon> side, Reason beats, Reason equals, Reason loses) {
        Outcome relation = expected.against(side.apply(0));
        Reason reason = switch (relation) {
            case WIN -> beats;
            case DRAW -> equals;
            case LOSS -> loses;
        };
        Fit related = (thrown, before) -> thrown.against(side.apply(before)) == relation;
        return count(Basis.COUNT, reason, null, 1, before -> true, related);
    }

    /** Whether a weapon fits a reason, given how long ago the round before it was. */
    private interface Fit {
        boolean test(Weapon thrown, int before);
    }

    /**
     * Counts back over the rounds that have enough rounds before them, and whose round before makes them an occasion.
     */
    private Forecast count(
            Basis basis, Reason reason, @Nullable Weapon cue, int roundsNeeded, IntPredicate occasion, Fit fit) {
        int occasions = 0;
        int hits = 0;
        int reach = 0;
        for (int ago = 0; ago + roundsNeeded < history.rounds() && occasions < MOST_OCCASIONS; ago++) {
            if (occasion.test(ago + 1)) {
                occasions++;
                hits += fit.test(history.theirs(ago), ago + 1) ? 1 : 0;
                reach = ago + 1 + roundsNeeded;
            }
        }
        Set<Weapon> fitting = EnumSet.copyOf(history.variant().weapons());
        fitting.removeIf(weapon -> !fit.test(weapon, 0));
        return new Forecast(chances, basis, new Expectation(expected, reason, cue, hits, occasions), fitting, reach);
    }

    private double strength(Forecast count) {
        double chance = count.fitting().size() / (double) history.variant().size();
        int occasions = count.expected().chances();
        return (count.expected().hits() - occasions * chance) / Math.sqrt(occasions * chance * (1 - chance));
    }
}
