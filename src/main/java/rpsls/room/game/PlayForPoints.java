package rpsls.room.game;

import java.util.Comparator;
import java.util.function.UnaryOperator;

/** Everyone stays in for a set number of rounds, and their nets add up. */
final class PlayForPoints implements GoalRules {

    @Override
    public UnaryOperator<Entrant> fate(Scoreboard before) {
        return thrower -> thrower.withPoints(thrower.points() + thrower.lastNet());
    }

    @Override
    public boolean isOver(Scoreboard board) {
        return board.rounds() >= board.setup().length();
    }

    @Override
    public boolean hasLength() {
        return true;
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
