package rpsls.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * What a player has made of the puzzles that they finished on time.
 *
 * @param results those of five in a row
 */
record DailyRecord(int played, List<PuzzleResult> results, int streak, int bestStreak, List<Day> week) {
    /**
     * @param hasCome whether it is today or earlier
     * @param late whether its result is
     */
    record Day(LocalDate date, boolean hasCome, Optional<PuzzleResult> result, boolean late) {}

    long cracked() {
        return results.stream().filter(PuzzleResult::isCracked).count();
    }
}
