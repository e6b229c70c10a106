package rpsls.solo;

import static rpsls.ui.Words.say;

import rpsls.board.HabitWords;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Slugged;

/** An opponent's secret, once its match is over for good. */
record ToldSecret(OpponentKind opponent, String name) {

    String sentence() {
        return opponent == OpponentKind.HABIT
                ? HabitWords.sentence(Habit.parse(name))
                : say(opponent.slug() + "." + Slugged.of(name));
    }
}
