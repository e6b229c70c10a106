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
     * @param begun whether the player has thrown in it
     * @param late whether its result is
     */
    record Day(LocalDate date, boolean hasCome, boolean begun, Optional<PuzzleResult> result, boolean late) {}

    long cracked() {
        return results.stream().filter(PuzzleResult::isCracked).count();
    }
}
