package rpsls.room.game;

import java.util.Comparator;
import java.util.function.UnaryOperator;

/** Those with a positive net are safe, and the last one in is it. Nets sum to zero, so somebody always stays. */
final class PickALoser implements GoalRules {

    @Override
    public UnaryOperator<Entrant> fate(Scoreboard before) {
        return thrower -> thrower.lastNet() > 0 ? thrower.as(Role.OUT) : thrower;
    }

    @Override
    public Comparator<Entrant> order() {
        return Entrant.BY_TIME_IN.thenComparing(Entrant.BEST_LAST_NET_FIRST);
    }

    @Override
    public boolean picksLast() {
        return true;
    }
}
