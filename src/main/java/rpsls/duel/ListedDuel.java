package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.Optional;
import rpsls.rules.Seat;
import rpsls.rules.Status;

/** A duel on one player's list, as they see it. */
record ListedDuel(Duel duel, Seat seat, boolean endingSeen) {

    /** Whom it waits for. Empty once there is nothing more to tell this player of it. */
    Optional<Standing> standing(Instant now) {
        if (duel.isUnfinished(now)) {
            boolean theirs = duel.stored().status() == Status.INVITING || duel.hasLocked(seat);
            return Optional.of(theirs ? Standing.THEIR_MOVE : Standing.YOUR_MOVE);
        }
        boolean news = !endingSeen && !duel.hasLapsed(now) && duel.stored().status() != Status.CANCELLED;
        if (news && duel.isChallenge() && seat == HOST && duel.bothHaveThrown()) {
            return Optional.of(Standing.YOUR_MOVE);
        }
        return duel.offeredRematch(now)
                .map(by -> by == seat ? Standing.THEIR_MOVE : Standing.YOUR_MOVE)
                .or(() -> news ? Optional.of(Standing.NEW_RESULT) : Optional.empty());
    }
}
