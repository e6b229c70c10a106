package rpsls.duel;

import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.util.Optional;
import rpsls.player.PlayerId;
import rpsls.rules.Seat;
import rpsls.rules.Status;
import rpsls.storage.Row;

/** A duel on one player's list. */
record ListedDuel(Duel duel, Seat seat, boolean endingSeen) {
    static ListedDuel read(Row row, PlayerId player) {
        Duel duel = DuelTable.read(row);
        return new ListedDuel(duel, duel.stored().seatOf(player).orElseThrow(), row.flag("ending_seen"));
    }

    /** Whom it waits for. Empty once there is nothing more to tell this player of it. */
    Optional<Heading> heading(Instant now) {
        if (duel.isUnfinished(now)) {
            boolean theirs = duel.stored().status() == Status.INVITING ? !duel.isBeingMade() : duel.hasLocked(seat);
            return Optional.of(theirs ? Heading.THEIR_MOVE : Heading.YOUR_MOVE);
        }
        if (isUnwatchedChallenge() || (!endingSeen && duel.isChallenge() && duel.hasLapsed(now))) {
            return Optional.of(Heading.YOUR_MOVE);
        }
        boolean news = !endingSeen && duel.stored().status() != Status.CANCELLED;
        return duel.offeredRematch(now)
                .map(by -> by == seat ? Heading.THEIR_MOVE : Heading.YOUR_MOVE)
                .or(() -> news ? Optional.of(Heading.NEW_RESULT) : Optional.empty());
    }

    boolean isUnwatchedChallenge() {
        return !endingSeen && duel.isChallenge() && seat == HOST && duel.bothHaveThrown();
    }
}
