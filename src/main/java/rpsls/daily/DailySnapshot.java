package rpsls.daily;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Outcome;
import rpsls.rules.Score;

/**
 * A try as its player sees it. It has the habit only once they have guessed.
 *
 * @param firstEver whether the player has yet to throw in any puzzle
 * @param guesses the four habits to pick from, once the rounds are played
 */
record DailySnapshot(
        LocalDate day,
        boolean late,
        boolean firstEver,
        Optional<Score> toBeat,
        Snapshot board,
        Seals seals,
        List<Habit> guesses,
        Optional<Ending> ending) {
    /**
     * What a player is told once they have guessed.
     *
     * @param untilNext the time until the next puzzle, which is negative if there is one to play today
     */
    record Ending(Habit habit, boolean named, DailyRecord record, Optional<Others> others, Duration untilNext) {}

    /** The mean wins of the day's other players, and the share of them who named the habit. */
    record Others(int players, double wins, double named) {}

    boolean isGuessing() {
        return !guesses.isEmpty() && ending.isEmpty();
    }

    /** How the player's margin of wins over losses compares with the one to beat, once the rounds are played. */
    Optional<Outcome> verdict() {
        return toBeat.filter(goal -> board.status().isOver()).map(board.score()::against);
    }
}
