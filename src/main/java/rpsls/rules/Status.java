package rpsls.rules;

import java.util.Optional;

/** Where a match is in its life. */
public enum Status implements Slugged {
    PLAYING,
    /** Played to the end of its format. */
    COMPLETED,
    /** Left before its end, with no result. */
    ABANDONED;

    public boolean isOver() {
        return this != PLAYING;
    }

    /** How the match ended for a seat, if it ended with a result. */
    public Optional<Outcome> result(Score score, Seat seat) {
        return switch (this) {
            case COMPLETED -> Optional.of(score.outcome(seat));
            case PLAYING, ABANDONED -> Optional.empty();
        };
    }
}
