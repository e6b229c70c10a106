package rpsls.opponent.mind;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import rpsls.rules.Round;
import rpsls.rules.Variant;

/** Players who count what the computer threw after the same last rounds, and throw what does best against that. */
enum Learner {
    LAST_ROUND(1, 1),
    LAST_TWO_ROUNDS(2, 2),
    LAST_THREE_ROUNDS(3, 3),
    /** Goes by the last three rounds if it has seen them before, and otherwise by two, or one. */
    LONGEST_SEEN(1, 3);

    private final int shortest;
    private final int longest;

    Learner(int shortest, int longest) {
        this.shortest = shortest;
        this.longest = longest;
    }

    /** A player for one game. */
    Sparring.Script script(Variant variant, Random random) {
        Map<List<Round>, double[]> followers = new HashMap<>();
        return rounds -> {
            int now = rounds.size();
            double[] counts = new double[variant.size()];
            for (int length = shortest; length <= longest && length < now; length++) {
                List<Round> before = List.copyOf(rounds.subList(now - 1 - length, now - 1));
                followers
                        .computeIfAbsent(before, unseen -> new double[variant.size()])[
                        Sparring.last(rounds).guest().position()]++;
                counts = followers.getOrDefault(rounds.subList(now - length, now), counts);
            }
            double[] payoffs = Payoffs.against(counts);
            Arrays.setAll(payoffs, position -> payoffs[position] + random.nextDouble()); // Breaks ties, and only ties.
            return variant.at(Payoffs.best(payoffs));
        };
    }
}
