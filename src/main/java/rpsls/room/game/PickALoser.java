package rpsls.room.game;

import java.util.Comparator;

/** Those with a positive net are safe, and the last one in is it. Nets sum to zero, so somebody always stays. */
final class PickALoser implements GoalRules {

    @Override
    public Entrant after(Entrant thrower, int net, Scoreboard before) {
        return net > 0 ? thrower.as(Role.OUT) : thrower;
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
