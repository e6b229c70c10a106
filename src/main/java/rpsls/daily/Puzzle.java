package rpsls.daily;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import rpsls.opponent.habit.SecretHabit;

/** A day's puzzle. The same throws always meet the same answers. */
record Puzzle(LocalDate day, SecretHabit secret) {
    /** For how many days after its own a puzzle can be played late. */
    static final int PAST_DAYS = 30;

    private static final Duration TIME_TO_FINISH = Duration.ofHours(1);

    /** Whether a throw at a day's puzzle would be late: the first one after that day, any other an hour after it. */
    static boolean isOverdue(LocalDate day, int roundsPlayed, ZonedDateTime now) {
        return day.isBefore((roundsPlayed == 0 ? now : now.minus(TIME_TO_FINISH)).toLocalDate());
    }

    /** Whether that day's puzzle can still be begun, on time or late, somewhere on Earth. */
    static boolean isOpenAnywhere(LocalDate day, Instant now) {
        return !LocalDate.ofInstant(now, ZoneOffset.ofHours(-12))
                .minusDays(PAST_DAYS)
                .isAfter(day);
    }
}
