package rpsls.room.game;

import java.util.Comparator;

/** Everyone stays in for a set number of rounds, and their nets add up. */
final class PlayForPoints implements GoalRules {

    @Override
    public Entrant after(Entrant thrower, int net, Scoreboard before) {
        return thrower.withPoints(thrower.points() + net);
    }

    @Override
    public boolean endsAfter(int rounds, Setup setup) {
        return rounds >= setup.length();
    }

    @Override
    public Comparator<Entrant> order() {
        return Comparator.comparingInt(Entrant::points).reversed();
    }

    @Override
    public boolean keepsScore() {
        return true;
    }
}
