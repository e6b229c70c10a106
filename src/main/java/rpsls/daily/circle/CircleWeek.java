package rpsls.daily.circle;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import rpsls.daily.DayResult;
import rpsls.player.Label;

/**
 * A circle's results over some days, as one of its members sees them.
 *
 * @param members in the order of joining, so the first looks after the circle
 */
record CircleWeek(Circle circle, List<Member> members) {
    record Member(Label label, boolean own, Map<LocalDate, DayResult> results) {
        int wins() {
            return results.values().stream().mapToInt(DayResult::wins).sum();
        }

        long named() {
            return results.values().stream().filter(DayResult::named).count();
        }
    }

    boolean isKeptByViewer() {
        return members.get(0).own();
    }

    Member own() {
        return members.stream().filter(Member::own).findFirst().orElseThrow();
    }

    /** The members, best first: by wins, then by habits named, then by days played. */
    List<Member> ranked() {
        return members.stream()
                .sorted(Comparator.comparingInt(Member::wins)
                        .thenComparingLong(Member::named)
                        .thenComparingInt(member -> member.results().size())
                        .reversed())
                .toList();
    }
}
