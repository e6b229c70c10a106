package rpsls.replay;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import rpsls.board.ReplayLabels;
import rpsls.match.MatchHistory;
import rpsls.match.Snapshot;
import rpsls.match.StoredRound;
import rpsls.rules.Round;
import rpsls.rules.Score;
import rpsls.rules.Seat;

/** A place in a match's revealed rounds. It reads only the rounds that it shows or passes over. */
final class Replay {

    private final MatchHistory history;
    private final Snapshot end;
    private final ReplayLabels labels;
    private Score score = Score.START;

    Replay(MatchHistory history, Snapshot end, ReplayLabels labels) {
        this.history = history;
        this.end = end;
        this.labels = labels;
    }

    ReplayLabels labels() {
        return labels;
    }

    Snapshot end() {
        return end;
    }

    Seat seat() {
        return end.seat();
    }

    int length() {
        return end.score().rounds();
    }

    int position() {
        return score.rounds();
    }

    List<StoredRound> between(int first, int last) {
        return history.rounds(end.matchId(), first, Math.min(last, length()));
    }

    private List<Round> rounds(int first, int last) {
        return between(first, last).stream().map(StoredRound::round).toList();
    }

    /** The board just after a round, or after the nearest that there is. */
    Snapshot goTo(int wanted) {
        int round = Math.max(1, Math.min(length(), wanted));
        score = scoreAfter(round);
        return round == length() && end.status().isOver()
                ? end
                : end.after(score, rounds(round - Snapshot.recentIn(end.format()) + 1, round));
    }

    /** Counts on or back from whichever known score is nearest. */
    private Score scoreAfter(int round) {
        Score known = Collections.min(
                List.of(Score.START, score, end.score()),
                Comparator.comparingInt(other -> Math.abs(other.rounds() - round)));
        Score passed = Score.of(rounds(Math.min(known.rounds(), round) + 1, Math.max(known.rounds(), round)));
        int direction = Integer.signum(round - known.rounds());
        return new Score(
                round,
                known.hostWins() + direction * passed.hostWins(),
                known.guestWins() + direction * passed.guestWins());
    }
}
