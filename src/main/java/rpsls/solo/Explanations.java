package rpsls.solo;

import static rpsls.ui.Words.say;

import rpsls.board.GameWords;
import rpsls.opponent.Expectation;
import rpsls.opponent.OpponentKind;

/** What the opponents have to say for themselves. */
final class Explanations {

    private Explanations() {}

    /** The line under the result. */
    static String of(SoloSnapshot snapshot) {
        if (snapshot.secretKey().isPresent()) {
            return say("habit.told", say(snapshot.secretKey().get()));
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

    private static String describe(Expectation expected) {
        return say(
                "expected." + expected.reason().slug(),
                GameWords.name(expected.weapon()),
                expected.hits(),
                expected.chances(),
                expected.cue() == null ? "" : GameWords.name(expected.cue()));
    }
}
