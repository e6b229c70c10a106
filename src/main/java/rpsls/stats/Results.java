package rpsls.stats;

import static rpsls.ui.Words.say;

import java.util.stream.Stream;
import rpsls.rules.Outcome;

/** A run of wins, draws and losses, summed up. */
record Results(int wins, int draws, int losses, int streak, int bestStreak) {

    /** @param outcomes oldest first */
    static Results of(Stream<Outcome> outcomes) {
        Results results = new Results(0, 0, 0, 0, 0);
        for (Outcome outcome : outcomes.toList()) {
            results = results.after(outcome);
        }
        return results;
    }

    int total() {
        return wins + draws + losses;
    }

    String inWords() {
        return say("stats.marks", wins, draws, losses);
    }

    private Results after(Outcome outcome) {
        return switch (outcome) {
            case WIN -> new Results(wins + 1, draws, losses, streak + 1, Math.max(bestStreak, streak + 1));
            case DRAW -> new Results(wins, draws + 1, losses, 0, bestStreak);
            case LOSS -> new Results(wins, draws, losses + 1, 0, bestStreak);
        };
    }
}
