package rpsls.replay;

import rpsls.board.ReplayLabels;
import rpsls.board.ResultWords;
import rpsls.match.Snapshot;

/** A match's end, with what its way to play says of it. */
record Replay(Snapshot end, ReplayLabels labels) {
    int length() {
        return end.score().rounds();
    }

    String outcome() {
        return ResultWords.outcome(end, labels.names());
    }
}
