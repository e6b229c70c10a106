package rpsls.solo;

import static rpsls.ui.Words.say;

import rpsls.opponent.Expectation;
import rpsls.opponent.Habit;
import rpsls.opponent.OpponentKind;
import rpsls.ui.Words;

/** What the opponents have to say for themselves. */
final class Explanations {

    private Explanations() {}

    /** The line under the result. */
    static String of(SoloSnapshot snapshot) {
        if (snapshot.habit().isPresent()) {
            return say("habit.told", describe(snapshot.habit().get()));
        }
        OpponentKind opponent = snapshot.settings().opponent();
        if (snapshot.board().lastRound().isEmpty()) {
            return opponent == OpponentKind.RANDOM ? "" : say("opponent." + opponent.slug() + ".about");
        }
        if (opponent != OpponentKind.MIND_READER) {
            return "";
        }
        return snapshot.expectation().map(Explanations::describe).orElseGet(() -> say("expected.nothing"));
    }

    static String describe(Habit habit) {
        return say("habit." + habit.slug());
    }

    private static String describe(Expectation expected) {
        return say(
                "expected." + expected.reason().slug(),
                Words.name(expected.weapon()),
                expected.hits(),
                expected.chances(),
                expected.cue() == null ? "" : Words.name(expected.cue()));
    }
}
