package rpsls.solo;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;
import static rpsls.ui.Words.say;

import java.util.List;
import java.util.Optional;
import org.springframework.util.CollectionUtils;
import rpsls.board.GameWords;
import rpsls.match.Seals;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.opponent.OpponentKind;
import rpsls.player.PlayerId;
import rpsls.rules.Score;
import rpsls.rules.Status;

/**
 * What the front page shows. Of the computer's pending move it has the hash and nothing else.
 *
 * @param last the round on show, with what was sealed with it
 * @param undoable the score of a match that was left for this one, until this one's first throw
 * @param leftSecret that match's secret, once it cannot be gone back to
 */
record SoloSnapshot(
        Snapshot board,
        SoloSettings settings,
        Seals seals,
        Optional<StoredRound> last,
        boolean hasSecret,
        Optional<Score> undoable,
        Optional<ToldSecret> leftSecret,
        Optional<Score> toBeat) {

    static SoloSnapshot of(SoloMatch solo, PlayerId player, List<StoredRound> recent, Optional<SoloMatch> left) {
        int rounds = solo.stored().rounds();
        return new SoloSnapshot(
                solo.stored().snapshot(player, recent),
                solo.settings(),
                solo.stored().sealsOf(GUEST, recent),
                Optional.ofNullable(CollectionUtils.lastElement(recent)),
                solo.secret() != null,
                left.filter(match -> rounds == 0).map(match -> match.stored().score()),
                left.filter(match -> rounds == 1).flatMap(SoloMatch::told),
                solo.toBeat());
    }

    static SoloSnapshot unbegun(SoloSettings settings, Optional<Score> toBeat) {
        return new SoloSnapshot(
                Snapshot.unbegun(settings.variant(), settings.format()),
                settings,
                Seals.NONE,
                Optional.empty(),
                false,
                Optional.empty(),
                Optional.empty(),
                toBeat);
    }

    String opponentsName() {
        return say("opponent." + settings.opponent().slug());
    }

    boolean isUnderWay() {
        return board.status() == Status.PLAYING && board.score().rounds() > 0;
    }

    /** The line under the result. */
    String remark() {
        Optional<String> goal = toBeat.filter(score -> !board.status().isOver() && leftSecret.isEmpty())
                .map(score -> say("beat.goal", GameWords.score(score, HOST), score.rounds()));
        if (undoable.isPresent()) {
            return goal.map(line -> line + "\n").orElse("") + say("solo.left", GameWords.score(undoable.get(), HOST));
        }
        if (goal.isPresent()) {
            return goal.get();
        }
        if (board.score().rounds() == 0 && !board.status().isOver() && settings.opponent() != OpponentKind.RANDOM) {
            return say("opponent." + settings.opponent().slug() + ".about");
        }
        return leftSecret
                .map(secret -> say("habit.given-up", secret.sentence()))
                .orElse("");
    }

    /** Whether the score to beat was beaten. The margin decides. */
    Optional<String> verdictOnGoal() {
        return toBeat.filter(goal -> board.status() == Status.COMPLETED)
                .map(goal -> say("beat." + board.score().against(goal).slug(), GameWords.score(goal, HOST)));
    }
}
