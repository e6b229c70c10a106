package rpsls.rules;

import static rpsls.rules.Seat.GUEST;
import static rpsls.rules.Seat.HOST;

import java.util.Optional;

/** Where a match is in its life. */
public enum Status implements Slugged {
    /** The guest's seat is still free. */
    INVITING,
    PLAYING,
    /** Played to the end of its format. */
    COMPLETED,
    /** Five in a row was had, which is a win for the host whatever the score. */
    CRACKED,
    /** Five in a row can no longer be had, which is a loss for the host whatever the score. */
    NOT_CRACKED,
    /** Left before its end, with no result. */
    ABANDONED,
    /** The invite was taken back before anyone joined. */
    CANCELLED,
    HOST_RESIGNED,
    GUEST_RESIGNED,
    /** The host kept the guest waiting, and the guest claimed the win. */
    HOST_LEFT,
    GUEST_LEFT;

    public static Status resigned(Seat seat) {
        return seat == HOST ? HOST_RESIGNED : GUEST_RESIGNED;
    }

    public static Status left(Seat seat) {
        return seat == HOST ? HOST_LEFT : GUEST_LEFT;
    }

    public boolean isOver() {
        return this != INVITING && this != PLAYING;
    }

    /** How the match ended for a seat, if it ended with a result. */
    public Optional<Outcome> result(Score score, Seat seat) {
        return switch (this) {
            case COMPLETED -> Optional.of(score.outcome(seat));
            case NOT_CRACKED, HOST_RESIGNED, HOST_LEFT -> Optional.of(seat == HOST ? Outcome.LOSS : Outcome.WIN);
            case CRACKED, GUEST_RESIGNED, GUEST_LEFT -> Optional.of(seat == GUEST ? Outcome.LOSS : Outcome.WIN);
            case INVITING, PLAYING, ABANDONED, CANCELLED -> Optional.empty();
        };
    }
}
