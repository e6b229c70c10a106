package rpsls.daily;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import rpsls.match.Snapshot;
import rpsls.rules.Seal;

/**
 * A try as its player sees it. It has the habit only once they have guessed.
 *
 * @param guesses the four habits to pick from, once the rounds are played
 */
record DailySnapshot(
        LocalDate day,
        Snapshot board,
        Optional<String> sealHash,
        Optional<Seal> opened,
        List<PuzzleHabit> guesses,
        Optional<Ending> ending) {
    /** @param untilNext zero or less if the next puzzle is there */
    record Ending(PuzzleHabit habit, boolean named, int streak, Optional<Others> others, Duration untilNext) {}

    /** The mean wins of the day's other players, and the share of them who named the habit. */
    record Others(int players, double wins, double named) {}

    boolean isGuessing() {
        return !guesses.isEmpty() && ending.isEmpty();
    }
}
