package rpsls.match.tells;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import rpsls.match.SealedNotes;
import rpsls.match.StoredRound;
import rpsls.opponent.Forecast;

/**
 * Whether the Mind Reader called each of some throws, oldest first. A throw is called when it was the favourite of the
 * forecast that was sealed before it, as its bars showed it: a forecast that was torn calls nothing.
 */
public record Calls(List<Boolean> called) {

    /** No rate is quoted as the one before or after a change from fewer throws than this. */
    private static final int SHORTEST = 20;

    /** How much likelier the calls must be from a rate that changed than from a steady one. */
    private static final double BAR = 50;

    /** The calls on either side of the throw at which their rate changed. */
    public record Change(Calls before, Calls since) {
        public boolean isHarderToRead() {
            return since.rate() < before.rate();
        }
    }

    /** The calls in some rounds. Those in which nothing was expected are left out. */
    public static Calls in(List<StoredRound> rounds) {
        return new Calls(rounds.stream().flatMap(round -> call(round).stream()).toList());
    }

    /** Whether a round was called. The first release stored the favourite without the rest of the forecast. */
    private static Optional<Boolean> call(StoredRound stored) {
        boolean hadFavourite = stored.forecast().map(Forecast::showsFavourite).orElse(true);
        return Optional.ofNullable(stored.sealed())
                .map(SealedNotes::expectation)
                .map(expected ->
                        hadFavourite && expected.weapon() == stored.round().host());
    }

    public int size() {
        return called.size();
    }

    public int hits() {
        return Collections.frequency(called, true);
    }

    public double rate() {
        return (double) hits() / size();
    }

    /** The calls from one throw up to another, which is left out. */
    public Calls between(int from, int to) {
        return new Calls(called.subList(from, to));
    }

    /**
     * The likeliest change of rate, if luck would not explain it. The evidence is a Bayes factor: a change at any throw,
     * between any two rates, against any one steady rate.
     */
    public Optional<Change> change() {
        int size = size();
        if (size < 2 * SHORTEST) {
            return Optional.empty();
        }
        double[] first = logLikelihoods(called);
        double[] last = logLikelihoods(
                IntStream.range(0, size).mapToObj(i -> called.get(size - 1 - i)).toList());
        double[] changed = IntStream.rangeClosed(SHORTEST, size - SHORTEST)
                .mapToDouble(at -> first[at] + last[size - at])
                .toArray();
        if (Likelihoods.logMean(changed) - first[size] < Math.log(BAR) + Likelihoods.logSurcharge(size)) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(SHORTEST, size - SHORTEST)
                .boxed()
                .max(Comparator.comparingDouble(at -> changed[at - SHORTEST]))
                .map(at -> new Change(between(0, at), between(at, size)));
    }

    /** The log likelihood of the first so many calls, at a steady rate of which nothing is known (Laplace's rule of succession). */
    private static double[] logLikelihoods(List<Boolean> calls) {
        double[] logs = new double[calls.size() + 1];
        int hits = 0;
        for (int seen = 0; seen < calls.size(); seen++) {
            int alike = calls.get(seen) ? hits++ : seen - hits;
            logs[seen + 1] = logs[seen] + Math.log((alike + 1.0) / (seen + 2));
        }
        return logs;
    }
}
