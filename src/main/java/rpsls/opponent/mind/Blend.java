package rpsls.opponent.mind;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import rpsls.rules.Weapon;

/**
 * Several accounts of who the player is, each believed as far as it has foretold their throws (Bayes' rule). Their
 * forecasts are averaged by that belief, which keeps the chances honest when one of them is cocksure.
 */
final class Blend {

    enum Account {
        /** The weighted clues are right. */
        CLUES(0.2),
        /** The player is like the crowd, and shows their own habits as rounds go by. */
        CROWD(0.77),
        /** They do little but avoid their last weapon. */
        AVOIDS(0.025),
        /** They are a script, or think a move ahead. */
        EXPERTS(0.005);

        private final double prior;

        Account(double prior) {
            this.prior = prior;
        }
    }

    /** This share of belief goes back to the priors each round, because people change. */
    private static final double DOUBT = 0.01;

    private final Map<Account, Double> beliefs = new EnumMap<>(Account.class);

    Blend() {
        Stream.of(Account.values()).forEach(account -> beliefs.put(account, account.prior));
    }

    double belief(Account account) {
        return requireNonNull(beliefs.get(account));
    }

    double[] of(Map<Account, double[]> forecasts, int size) {
        double[] chances = new double[size];
        forecasts.forEach((account, forecast) ->
                Arrays.setAll(chances, weapon -> chances[weapon] + belief(account) * forecast[weapon]));
        return chances;
    }

    void learn(Map<Account, double[]> forecasts, double[] blended, Weapon thrown) {
        forecasts.forEach((account, forecast) -> beliefs.put(
                account,
                (1 - DOUBT) * belief(account) * forecast[thrown.position()] / blended[thrown.position()]
                        + DOUBT * account.prior));
    }
}
