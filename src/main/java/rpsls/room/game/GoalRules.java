package rpsls.room.game;

import java.util.Comparator;
import java.util.List;

/** The rules in which one {@link Goal} differs from another. They hold no state: all of that is in the entrants. */
interface GoalRules {

    /** Who throws against whom in the open round. Anyone who is in no group waits. */
    default List<List<Entrant>> groups(List<Entrant> stillIn) {
        return List.of(stillIn);
    }

    /**
     * What becomes of an entrant who has just thrown.
     *
     * @param net how many of their group they beat, less how many beat them
     * @param before the game as it was when the round opened
     */
    Entrant after(Entrant thrower, int net, Scoreboard before);

    /** Whether the game ends although two or more are still in. */
    default boolean endsAfter(int rounds, Setup setup) {
        return false;
    }

    /** Puts the best first, once a round has been played. The lot orders those whom this leaves level. */
    Comparator<Entrant> order();

    default boolean keepsScore() {
        return false;
    }

    default boolean picksLast() {
        return false;
    }
}
