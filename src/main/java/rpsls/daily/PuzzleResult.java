package rpsls.daily;

import java.util.Optional;
import rpsls.rules.FiveInARow;
import rpsls.rules.Outcome;
import rpsls.rules.Score;
import rpsls.rules.Slugged;
import rpsls.rules.Status;
import rpsls.storage.Row;

/**
 * How a finished try went, which spoils nothing.
 *
 * @param rounds how many it took: up to the crack, if there was one
 */
public record PuzzleResult(Kind kind, int rounds, int wins) {
    public enum Kind implements Slugged {
        CRACKED,
        NOT_CRACKED,
        /** Before version 3 a puzzle was fifteen rounds and a guess at the habit. This guess was right. */
        NAMED,
        NOT_NAMED
    }

    /** The result of a match that has just ended. */
    static PuzzleResult of(Status ending, Score score) {
        return new PuzzleResult(
                ending == Status.CRACKED ? Kind.CRACKED : Kind.NOT_CRACKED, score.rounds(), score.hostWins());
    }

    /** Reads the result of a row of {@code puzzle_tries}, if it is finished. */
    public static Optional<PuzzleResult> read(Row row) {
        return read(row, "");
    }

    static Optional<PuzzleResult> read(Row row, String suffix) {
        return row.optional("result" + suffix)
                .map(kind -> new PuzzleResult(
                        Kind.valueOf(kind), row.number("rounds" + suffix), row.number("wins" + suffix)));
    }

    public boolean isCracked() {
        return kind == Kind.CRACKED;
    }

    /** Whether it was played by today's rule. Only such results can be compared. */
    public boolean isFiveInARow() {
        return kind == Kind.CRACKED || kind == Kind.NOT_CRACKED;
    }

    /** Of two cracks the earlier wins. A crack beats a miss, and two misses are level. */
    Optional<Outcome> against(PuzzleResult other) {
        return isFiveInARow() && other.isFiveInARow()
                ? Optional.of(Outcome.of(other.rank() - rank()))
                : Optional.empty();
    }

    /** The round of the crack, with a miss just after the last that there can be. */
    int rank() {
        return isCracked() ? rounds : FiveInARow.MOST_ROUNDS + 1;
    }
}
