package rpsls.room.game;

import java.util.Comparator;
import java.util.function.UnaryOperator;

/** Those with a negative net drop out, and the last one in wins. Nets sum to zero, so somebody always stays. */
final class PickAWinner implements GoalRules {

    @Override
    public UnaryOperator<Entrant> fate(Scoreboard before) {
        return thrower -> thrower.lastNet() < 0 ? thrower.as(Role.OUT) : thrower;
    }

    @Override
    public Comparator<Entrant> order() {
        return Entrant.BY_TIME_IN.reversed().thenComparing(Entrant.BEST_LAST_NET_FIRST);
    }
}
