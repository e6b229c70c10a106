package rpsls.match;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.CollectionUtils;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/**
 * A match as one seat sees it. There is no field for the other side's pending move.
 *
 * @param seat the side that it is seen from; someone who only watches sees it from the host's
 * @param locked the viewer's own move in the open round
 * @param opponentMoved whether the other person has moved in the open round
 * @param recent the latest rounds, oldest first, and at most {@link #recentIn} of them
 */
public record Snapshot(
        MatchId matchId,
        Variant variant,
        Format format,
        Status status,
        Score score,
        Seat seat,
        boolean watching,
        List<Round> recent,
        @Nullable Weapon locked,
        boolean opponentMoved) {

    private static final int RECENT = 10;

    /** A match that is about to be made, and so has no id. */
    public static Snapshot unbegun(Variant variant, Format format) {
        MatchId none = new MatchId("");
        return new Snapshot(
                none, variant, format, Status.PLAYING, Score.START, Seat.HOST, false, List.of(), null, false);
    }

    /** How many of the latest rounds a board shows. */
    public static int recentIn(Format format) {
        return Math.max(RECENT, format.mostRounds().orElse(0));
    }

    /** The same match, for someone who watches it from one side. */
    public Snapshot watchedFrom(Seat side) {
        return new Snapshot(matchId, variant, format, status, score, side, true, recent, null, false);
    }

    /** The same match as it stood just after an earlier round, given the score and the recent rounds at that time. */
    public Snapshot after(Score then, List<Round> recentThen) {
        return new Snapshot(matchId, variant, format, Status.PLAYING, then, seat, watching, recentThen, null, false);
    }

    /** The number of the round being played, from 1. */
    public int openRound() {
        return score.rounds() + 1;
    }

    /** Whether the match is under way and the viewer has a seat in it. */
    public boolean isPlayable() {
        return status == Status.PLAYING && !watching;
    }

    public Optional<Round> lastRound() {
        return Optional.ofNullable(CollectionUtils.lastElement(recent));
    }

    /** How each of the recent rounds went for this seat. */
    public List<Outcome> outcomes() {
        return recent.stream().map(round -> round.outcome(seat)).toList();
    }

    /** A round by its number, which must be among the recent ones. */
    public Round round(int number) {
        return recent.get(recent.size() - 1 - (score.rounds() - number));
    }

    public Optional<Outcome> result() {
        return status.result(score, seat);
    }
}
