package rpsls.room.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The standings, best first, and each team's numbers. Once a game is over they are its record, which nobody's coming or
 * going changes.
 */
public record Ranking(List<Standing> standings, List<List<Integer>> teams) {

    static final Ranking NONE = new Ranking(List.of(), List.of());

    /** Ranks those who have played a round. Only in a game that is over does the lot part those who are level. */
    static Ranking of(List<Entrant> players, Comparator<Entrant> order, boolean over) {
        List<Entrant> ranked = players.stream()
                .sorted(over ? order.thenComparingInt(Entrant::lot) : order)
                .toList();
        IntPredicate levelWithNext = index ->
                index >= 0 && index + 1 < ranked.size() && order.compare(ranked.get(index), ranked.get(index + 1)) == 0;
        List<Standing> standings = new ArrayList<>();
        for (int index = 0; index < ranked.size(); index++) {
            boolean levelWithLast = levelWithNext.test(index - 1);
            int place = levelWithLast && !over ? standings.get(index - 1).place() : index + 1;
            boolean byLot = over && (levelWithLast || levelWithNext.test(index));
            standings.add(new Standing(
                    place, ranked.get(index).number(), ranked.get(index).points(), byLot));
        }
        return new Ranking(List.copyOf(standings), List.of());
    }

    /** An entrant's team, from 1. */
    public OptionalInt teamOf(int number) {
        return IntStream.rangeClosed(1, teams.size())
                .filter(team -> teams.get(team - 1).contains(number))
                .findFirst();
    }

    /** Deals numbers into teams, back and forth, so that no team gets the better pick each time. */
    Ranking dealt(List<Integer> bestFirst, int count) {
        IntUnaryOperator teamAt = index -> Math.min(index % (2 * count), 2 * count - 1 - index % (2 * count));
        IntFunction<List<Integer>> members = team -> IntStream.range(0, bestFirst.size())
                .filter(index -> teamAt.applyAsInt(index) == team)
                .mapToObj(bestFirst::get)
                .toList();
        return new Ranking(
                standings, IntStream.range(0, count).mapToObj(members).toList());
    }
}
