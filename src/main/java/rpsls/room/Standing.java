package rpsls.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import rpsls.player.Label;
import rpsls.rules.Melee;

/**
 * A player's place in a game.
 *
 * @param place from 1. Until the game is over, those who are level share one
 * @param byLot whether they were level with another, and a lot decided
 */
record Standing(int place, Label label, int points, boolean byLot) {
    /** The standings of those who have played a round, best first. */
    static List<Standing> atTheEnd(List<Member> players, Melee.Goal goal, RandomGenerator random) {
        Comparator<Member> order = order(goal);
        List<Member> ranked = new ArrayList<>(players);
        Collections.shuffle(ranked, new Random(random.nextLong()));
        ranked.sort(order);
        IntPredicate levelWithNext = index ->
                index >= 0 && index + 1 < ranked.size() && order.compare(ranked.get(index), ranked.get(index + 1)) == 0;
        return IntStream.range(0, ranked.size())
                .mapToObj(index -> new Standing(
                        index + 1,
                        ranked.get(index).label(),
                        ranked.get(index).points(),
                        levelWithNext.test(index - 1) || levelWithNext.test(index)))
                .toList();
    }

    /** The same in a points game that goes on, where no lot is drawn yet. */
    static List<Standing> soFar(List<Member> players) {
        List<Integer> points = players.stream()
                .map(Member::points)
                .sorted(Comparator.reverseOrder())
                .toList();
        return players.stream()
                .map(player ->
                        new Standing(points.indexOf(player.points()) + 1, player.label(), player.points(), false))
                .toList();
    }

    private static Comparator<Member> order(Melee.Goal goal) {
        Comparator<Member> lasting = Comparator.comparing(Member::isIn)
                .thenComparing(member -> member.last().orElseThrow().round());
        Comparator<Member> byNet =
                Comparator.comparing(member -> -member.last().orElseThrow().net());
        return switch (goal) {
            case WINNER -> lasting.reversed().thenComparing(byNet);
            case LOSER -> lasting.thenComparing(byNet);
            case POINTS -> Comparator.comparing(Member::points).reversed();
        };
    }
}
