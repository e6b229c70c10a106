package rpsls.opponent.mind;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * Counts what newcomers threw next. The broadest counts are by the round's number, and of the step round the ring that
 * followed each kind of win, draw and loss, whichever weapons made it. Three narrower situations follow: the last
 * round; that with its number; the last two rounds. Each is smoothed towards the one before, so thin counts say little.
 */
public final class CrowdCounts {

    public static final int ROUNDS = 10;

    /** The sightings that it takes for a broad count to say as much as an even guess. */
    private static final int BROAD = 60;

    /** The sightings that it takes for a narrow situation to say as much as the one before it. */
    private static final int NARROW = 400;

    private static final int NARROW_SITUATIONS = 3;

    /** With this many players, the crowd is trusted by half. */
    private static final double HALF_TRUSTED = 25;

    private static final int NUMBERED_ROUNDS = 3;

    private final Variant variant;
    private final int[][] byNumber;
    private final int[][] stepsByGap;
    private final int[][][] bySituation;
    private int players;

    public CrowdCounts(Variant variant) {
        this.variant = variant;
        byNumber = new int[NUMBERED_ROUNDS][variant.size()];
        stepsByGap = new int[variant.size()][variant.size()];
        bySituation = new int[NARROW_SITUATIONS][kindsOfRound() * kindsOfRound()][variant.size()];
    }

    public void learn(List<Round> rounds) {
        History seen = new History(variant);
        for (Round round : rounds.subList(0, Math.min(ROUNDS, rounds.size()))) {
            byNumber[number(seen)][round.host().position()]++;
            narrowCounts(seen).forEach(thrown -> thrown[round.host().position()]++);
            seen.add(round.host(), round.guest());
            if (seen.rounds() > 1) {
                stepsByGap[seen.fact(Fact.EARLIER_GAP, 0)][seen.fact(Fact.STEP, 0)]++;
            }
        }
        players += rounds.isEmpty() ? 0 : 1;
    }

    /** From 0, for no crowd, towards 1. */
    double trust() {
        return players / (players + HALF_TRUSTED);
    }

    /** Whether newcomers threw one weapon more than any other after a round like this player's last. */
    boolean threwMost(int weapon, History player) {
        int[] thrown = narrowCounts(player).get(0);
        return IntStream.range(0, thrown.length).allMatch(other -> other == weapon || thrown[other] < thrown[weapon]);
    }

    double[] forecast(History player) {
        double[] chances = Payoffs.even(variant.size());
        refine(chances, byNumber[number(player)], BROAD);
        if (player.rounds() > 0) {
            double[] steps = Payoffs.even(variant.size());
            refine(steps, stepsByGap[player.fact(Fact.GAP, 0)], BROAD);
            int last = player.theirs(0).position();
            Arrays.setAll(chances, weapon -> chances[weapon] * steps[Math.floorMod(weapon - last, steps.length)]);
            Payoffs.normalise(chances);
        }
        narrowCounts(player).forEach(thrown -> refine(chances, thrown, NARROW));
        return chances;
    }

    /** Moves chances, in place, towards what was counted. */
    private static void refine(double[] chances, int[] counts, int smoothing) {
        double total = IntStream.of(counts).sum() + smoothing;
        Arrays.setAll(chances, i -> (counts[i] + smoothing * chances[i]) / total);
    }

    private List<int[]> narrowCounts(History player) {
        int last = kindOfRound(player, 0);
        return List.of(
                bySituation[0][last],
                bySituation[1][number(player) * kindsOfRound() + last],
                bySituation[2][kindOfRound(player, 1) * kindsOfRound() + last]);
    }

    private static int number(History player) {
        return Math.min(player.rounds(), NUMBERED_ROUNDS - 1);
    }

    /** One number for each pair of weapons, and zero for a round before the first. */
    private int kindOfRound(History player, int ago) {
        return ago < player.rounds()
                ? 1
                        + player.theirs(ago).position() * variant.size()
                        + player.ours(ago).position()
                : 0;
    }

    private int kindsOfRound() {
        return 1 + variant.size() * variant.size();
    }
}
