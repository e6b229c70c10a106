package rpsls.opponent;

import java.util.List;
import rpsls.opponent.mind.CrowdCounts;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/**
 * What earlier players threw in their first ten rounds, for the Mind Reader to start from. Any number of opponents may
 * share one, on any threads, once it has stopped learning.
 */
public final class Crowd {

    /** How many of each player's rounds it learns from. */
    public static final int ROUNDS = CrowdCounts.ROUNDS;

    private final Variant variant;
    private final CrowdCounts counts;

    public Crowd(Variant variant) {
        this.variant = variant;
        counts = new CrowdCounts(variant);
    }

    /** Takes one player's rounds from their first, with the player as host. Give each player once. */
    public void learn(List<Round> rounds) {
        if (!rounds.stream().allMatch(round -> variant.allows(round.host()) && variant.allows(round.guest()))) {
            throw new IllegalArgumentException("These rounds have a weapon that is not in " + variant);
        }
        counts.learn(rounds);
    }

    CrowdCounts countsFor(Variant played) {
        if (played != variant) {
            throw new IllegalArgumentException("A crowd for " + variant + " says nothing about " + played);
        }
        return counts;
    }
}
