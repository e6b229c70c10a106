package rpsls.room.game;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Pairs throw, and each winner goes through to the next stage. The final is first to two.
 *
 * <p>The lots are the bracket. In a stage with room for {@code n} pairs, those meet whose lots are equal modulo {@code n},
 * and {@code n} halves from stage to stage. So byes fall in the first stage alone, and a removal leaves a walkover. An
 * entrant's points say how far they got: the {@link #depth} of the stage that they lost in, and in the final their wins
 * on top of that.
 */
final class Knockout implements GoalRules {

    /** The pairs that the first stage of a full room has room for. */
    static final int WIDEST = Integer.highestOneBit(RoomGame.MOST_PLAYERS - 1);

    static final int FINAL = depth(1);
    static final int WINS_IN_THE_FINAL = 2;

    /** Counts stages from 1, for the widest, to {@link #FINAL}. */
    static int depth(int width) {
        return Integer.numberOfLeadingZeros(width) - Integer.numberOfLeadingZeros(WIDEST) + 1;
    }

    /** How many pairs there is room for in the first stage in which any two of some entrants meet. The last two play the final. */
    static int width(List<Entrant> entrants) {
        int width = entrants.size() > 2 ? WIDEST : 1;
        while (width > 1 && pairs(entrants, width).isEmpty()) {
            width /= 2;
        }
        return width;
    }

    /** Those of some entrants who meet in a stage, from the top of the bracket to its bottom. */
    static List<List<Entrant>> pairs(List<Entrant> entrants, int width) {
        return entrants.stream()
                .sorted(Comparator.comparingInt(entrant -> Integer.reverse(entrant.lot()) >>> 1))
                .collect(Collectors.groupingBy(
                        entrant -> entrant.lot() % width, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() == 2)
                .toList();
    }

    @Override
    public List<List<Entrant>> groups(List<Entrant> stillIn) {
        return pairs(stillIn, width(stillIn));
    }

    @Override
    public UnaryOperator<Entrant> fate(Scoreboard before) {
        List<Entrant> stillIn = before.stillIn();
        int depth = depth(width(stillIn));
        if (stillIn.size() > 2) {
            return thrower -> thrower.lastNet() < 0 ? thrower.withPoints(depth).as(Role.OUT) : thrower;
        }
        return finalist -> {
            boolean facesMatchPoint = stillIn.stream()
                    .anyMatch(other ->
                            other.number() != finalist.number() && winsInTheFinal(other) == WINS_IN_THE_FINAL - 1);
            Entrant scored = finalist.withPoints(FINAL + winsInTheFinal(finalist) + Math.max(0, finalist.lastNet()));
            return finalist.lastNet() < 0 && facesMatchPoint ? scored.as(Role.OUT) : scored;
        };
    }

    @Override
    public Comparator<Entrant> order() {
        return Comparator.comparing(Entrant::isIn)
                .thenComparingInt(Entrant::points)
                .reversed();
    }

    @Override
    public List<Entrant> inViewOf(Optional<Entrant> viewer, Scoreboard board) {
        return new Bracket(board).inViewOf(viewer);
    }

    static int winsInTheFinal(Entrant entrant) {
        return Math.max(0, entrant.points() - FINAL);
    }
}
