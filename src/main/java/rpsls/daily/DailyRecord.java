package rpsls.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * What a player has made of the puzzles that they began on their own day.
 *
 * @param named the share of those in which they named the habit
 */
record DailyRecord(int played, double named, double meanWins, int streak, int bestStreak, List<Day> week) {
    /** @param hasCome whether it is today or earlier */
    record Day(LocalDate date, boolean hasCome, Optional<DayResult> result) {}
}
