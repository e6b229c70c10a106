package rpsls.solo;

import static rpsls.ui.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.springframework.util.CollectionUtils;
import rpsls.board.GameWords;
import rpsls.board.SideNames;
import rpsls.match.SealedNotes;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.opponent.Expectation;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Luck;
import rpsls.rules.Seal;
import rpsls.rules.Status;

/**
 * What the front page shows. Of the computer's pending move it has the hash and nothing else.
 *
 * @param sealHash the seal of the open round, while there is one
 * @param opened the seal of the last round
 * @param expectation what the Mind Reader expected of the last round
 * @param secretKey the key of the sentence that tells the opponent's secret, once the match is over
 */
record SoloSnapshot(
        Snapshot board,
        SoloSettings settings,
        Optional<String> sealHash,
        Optional<Seal> opened,
        Optional<Expectation> expectation,
        boolean hasSecret,
        Optional<String> secretKey) {

    static SoloSnapshot of(SoloMatch solo, PlayerId player, List<StoredRound> recent) {
        Optional<StoredRound> last = Optional.ofNullable(CollectionUtils.lastElement(recent));
        return new SoloSnapshot(
                solo.stored().snapshot(player, recent),
                solo.settings(),
                solo.stored().sealHash(),
                last.flatMap(StoredRound::seal),
                last.map(StoredRound::sealed).map(SealedNotes::expectation),
                solo.secret() != null,
                solo.stored().status().isOver() ? solo.secretKey() : Optional.empty());
    }

    /** Whoever watches a match against the computer learns nothing of who played it. */
    static SideNames names(Snapshot match) {
        return new SideNames(say(match.watching() ? "side.player" : "side.you"), say("side.computer"));
    }

    /** How often luck alone does at least this well, for a match that was played to its end. */
    OptionalDouble luck() {
        return board.status() == Status.COMPLETED
                ? Luck.ofAtLeast(board.score().margin(board.seat()), board.format(), board.variant())
                : OptionalDouble.empty();
    }

    /** The line under the result. */
    String remark() {
        if (secretKey.isPresent()) {
            return say("habit.told", say(secretKey.get()));
        }
        OpponentKind opponent = settings.opponent();
        if (board.lastRound().isEmpty()) {
            return opponent == OpponentKind.RANDOM ? "" : say("opponent." + opponent.slug() + ".about");
        }
        if (opponent != OpponentKind.MIND_READER) {
            return "";
        }
        return expectation.map(SoloSnapshot::describe).orElseGet(() -> say("expected.nothing"));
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
