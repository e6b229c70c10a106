package rpsls.solo;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import rpsls.match.Computer;
import rpsls.match.Envelope;
import rpsls.match.Snapshot;
import rpsls.match.SoloSettings;
import rpsls.match.StoredMatch;
import rpsls.match.StoredRound;
import rpsls.opponent.Expectation;
import rpsls.opponent.Habit;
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
 * @param habit the Creature's habit, once the match is over
 */
record SoloSnapshot(
        Snapshot board,
        SoloSettings settings,
        Optional<String> sealHash,
        Optional<Seal> opened,
        Optional<Expectation> expectation,
        Optional<Habit> habit) {

    static SoloSnapshot of(StoredMatch stored, PlayerId player, List<StoredRound> recent) {
        Optional<StoredRound> last = recent.isEmpty() ? Optional.empty() : Optional.of(recent.get(recent.size() - 1));
        return new SoloSnapshot(
                stored.snapshot(player, recent),
                SoloSettings.of(stored),
                stored.openSeal().map(Seal::hash),
                last.flatMap(StoredRound::seal),
                last.map(StoredRound::envelope).map(Envelope::expectation),
                Optional.ofNullable(stored.computer())
                        .map(Computer::habit)
                        .filter(secret -> stored.match().status().isOver()));
    }

    /** How often luck alone does at least this well, for a match that was played to its end. */
    OptionalDouble luck() {
        return board.status() == Status.COMPLETED
                ? Luck.ofAtLeast(board.score().margin(board.seat()), board.format(), board.variant())
                : OptionalDouble.empty();
    }
}
