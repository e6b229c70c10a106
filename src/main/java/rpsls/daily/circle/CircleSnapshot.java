package rpsls.daily.circle;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import rpsls.daily.Week;
import rpsls.shell.LiveSnapshot;

/**
 * A circle as one viewer sees it.
 *
 * @param results empty unless the viewer is a member
 * @param winners of the week on show if it is over, and on a Monday of the week before
 * @param steadyUntil the viewer's midnight
 */
record CircleSnapshot(
        Circle circle,
        Optional<CircleWeek> results,
        Week week,
        List<CircleWeek.Member> winners,
        LocalDate today,
        Instant steadyUntil)
        implements LiveSnapshot {
    boolean isWeekOver() {
        return week.sunday().isBefore(today);
    }

    @Override
    public Wait awaits() {
        return results.isPresent() ? Wait.FOR_A_MOVE : Wait.FOR_NEWS;
    }
}
