package rpsls.room.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The rules in which one {@link Goal} differs from another. They hold no state: all of that is in the entrants. */
interface GoalRules {

    /** Who throws against whom in the open round. Anyone who is in no group waits. */
    default List<List<Entrant>> groups(List<Entrant> stillIn) {
        return List.of(stillIn);
    }

    /** What becomes of each entrant who has just thrown, given the game as it was when the round opened. */
    UnaryOperator<Entrant> fate(Scoreboard before);

    /** Whether the game ends although two or more are still in. */
    default boolean isOver(Scoreboard board) {
        return false;
    }

    /** Puts the best first, once a round has been played. The lot orders those whom this leaves level. */
    Comparator<Entrant> order();

    /** Those whom a phone names while the game goes on, in a room that is too large for it to list everyone. */
    default List<Entrant> inViewOf(Optional<Entrant> viewer, Scoreboard board) {
        return board.stillIn().size() <= Scoreboard.FEW ? board.stillIn() : List.of();
    }

    default boolean keepsScore() {
        return false;
    }

    default boolean hasLength() {
        return false;
    }

    default boolean picksLast() {
        return false;
    }
}
