package rpsls.daily.circle;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import rpsls.daily.PuzzleResult;
import rpsls.player.Label;

/**
 * A circle's results over some days, as one of its members sees them.
 *
 * @param members in the order of joining, so the first looks after the circle
 */
record CircleWeek(Circle circle, List<Member> members) {
    /** Most cracked, then fewest rounds over those. Puzzles from before five in a row only break ties. */
    private static final Comparator<Member> BEST_FIRST = Comparator.comparingInt((Member member) -> -member.cracked())
            .thenComparingInt(Member::rounds)
            .thenComparingInt(member -> -member.earlierWins())
            .thenComparingInt(member -> -member.named());

    /**
     * A member's results, and their totals.
     *
     * @param rounds those that their cracks took
     * @param earlierWins the rounds that they won in puzzles from before five in a row
     * @param named how many of those puzzles' habits they named
     */
    record Member(
            Label label,
            boolean own,
            Map<LocalDate, PuzzleResult> results,
            int cracked,
            int rounds,
            int earlierWins,
            int named) {

        Member(Label label, boolean own, Map<LocalDate, PuzzleResult> results) {
            this(
                    label,
                    own,
                    results,
                    sum(results, PuzzleResult::isCracked, result -> 1),
                    sum(results, PuzzleResult::isCracked, PuzzleResult::rounds),
                    sum(results, result -> !result.isFiveInARow(), PuzzleResult::wins),
                    sum(results, result -> result.kind() == PuzzleResult.Kind.NAMED, result -> 1));
        }

        private static int sum(
                Map<LocalDate, PuzzleResult> results, Predicate<PuzzleResult> which, ToIntFunction<PuzzleResult> what) {
            return results.values().stream().filter(which).mapToInt(what).sum();
        }
    }

    Member keeper() {
        return members.get(0);
    }

    Member own() {
        return members.stream().filter(Member::own).findFirst().orElseThrow();
    }

    /** The members, best first. Of equals, whoever played more days is listed first. */
    List<Member> ranked() {
        return members.stream()
                .sorted(BEST_FIRST.thenComparingInt(member -> -member.results().size()))
                .toList();
    }

    /** A member's place from 1, which equals share. Someone with nothing to their name has none. */
    Optional<Integer> placeOf(Member member) {
        int ahead = (int) members.stream()
                .filter(other -> BEST_FIRST.compare(other, member) < 0)
                .count();
        return member.cracked() + member.earlierWins() > 0 ? Optional.of(ahead + 1) : Optional.empty();
    }

    List<Member> leaders() {
        return members.stream()
                .filter(member -> placeOf(member).equals(Optional.of(1)))
                .toList();
    }

    /** Whether it has results, and all are from before five in a row. */
    boolean isEarlier() {
        return members.stream().anyMatch(member -> !member.results().isEmpty())
                && members.stream()
                        .flatMap(member -> member.results().values().stream())
                        .noneMatch(PuzzleResult::isFiveInARow);
    }
}
