package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.Optional;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/** A duel on one player's list. */
record ListedDuel(Duel duel, Seat seat, boolean endingSeen) {
    /** The heading that the duel goes under, or none once there is nothing more to tell this player of it. */
    Optional<Heading> heading(Instant now) {
        if (duel.isUnfinished(now)) {
            boolean theirs = duel.stored().status() == Status.INVITING ? !duel.isBeingMade() : duel.hasLocked(seat);
            return Optional.of(theirs ? Heading.THEIR_MOVE : Heading.YOUR_MOVE);
        }
        if (isUnwatchedChallenge() || (!endingSeen && isOwnLapsedChallenge(now))) {
            return Optional.of(Heading.YOUR_MOVE);
        }

        return duel.offeredRematch(now)
                .map(by -> by == seat ? Heading.THEIR_MOVE : Heading.YOUR_MOVE)
                .or(() -> endingSeen ? Optional.empty() : Optional.of(Heading.NEW_RESULT));
    }

    private boolean isOwnLapsedChallenge(Instant now) {
        return duel.isChallenge() && seat == HOST && (duel.lapsed() || duel.hasLapsedUnjoined(now));
    }

    boolean isUnwatchedChallenge() {
        return !endingSeen && duel.isChallenge() && seat == HOST && duel.bothHaveThrown();
    }
}
