package rpsls.daily.circle;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import rpsls.daily.Week;
import rpsls.shell.LiveSnapshot;

/**
 * A circle as one viewer sees it.
 *
 * @param results empty unless the viewer is a member
 * @param steadyUntil the viewer's midnight
 */
record CircleSnapshot(Circle circle, Optional<CircleWeek> results, Week week, LocalDate today, Instant steadyUntil)
        implements LiveSnapshot {
    @Override
    public Wait awaits() {
        return results.isPresent() ? Wait.FOR_A_MOVE : Wait.FOR_NEWS;
    }
}
