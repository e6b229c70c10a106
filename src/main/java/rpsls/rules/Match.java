package rpsls.rules;

import static rpsls.rules.Seat.HOST;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A match between two seats. It holds counters and the open round, never a list of rounds, so a late round costs what
 * the first one does.
 *
 * @param pending the move of whichever seat has gone first in the open round
 */
public record Match(
        Variant variant,
        Format format,
        Status status,
        Score score,
        @Nullable Move pending) {

    public static Match start(Variant variant, Format format) {
        return new Match(variant, format, Status.PLAYING, Score.START, null);
    }

    public static Match invite(Variant variant, Format format) {
        return new Match(variant, format, Status.INVITING, Score.START, null);
    }

    /** The number of the round being played, from 1. */
    public int openRound() {
        return score.rounds() + 1;
    }

    /** Makes a move, if the rules allow it. */
    public MoveResult move(Seat seat, Weapon weapon) {
        return refusal(seat, weapon)
                .<MoveResult>map(MoveResult.Refused::new)
                .orElseGet(() -> new MoveResult.Accepted(play(seat, weapon), reveal(seat, weapon)));
    }

    /** Why this seat may not play this weapon now, if it may not. */
    public Optional<Refusal> refusal(Seat seat, Weapon weapon) {
        if (status != Status.PLAYING) {
            return Optional.of(Refusal.NOT_PLAYING);
        }
        if (pending != null && pending.seat() == seat) {
            return Optional.of(Refusal.ALREADY_MOVED);
        }
        return variant.allows(weapon) ? Optional.empty() : Optional.of(Refusal.WEAPON_NOT_IN_PLAY);
    }

    /** The round that this move completes, if the other seat has already moved. */
    public Optional<Round> reveal(Seat seat, Weapon weapon) {
        return Optional.ofNullable(pending)
                .filter(first -> first.seat() != seat)
                .map(first -> seat == HOST ? new Round(weapon, first.weapon()) : new Round(first.weapon(), weapon));
    }

    /** The match after a move that has no {@link #refusal}. */
    public Match play(Seat seat, Weapon weapon) {
        refusal(seat, weapon).ifPresent(refusal -> {
            throw new IllegalStateException("The move of " + seat + " is refused: " + refusal);
        });
        return reveal(seat, weapon)
                .map(this::after)
                .orElseGet(() -> new Match(variant, format, status, score, new Move(seat, weapon)));
    }

    /** Ends the match early. One that is already over keeps its ending. */
    public Match end(Status ending) {
        return status.isOver() ? this : new Match(variant, format, ending, score, null);
    }

    private Match after(Round round) {
        Score next = score.after(round);
        return new Match(variant, format, format.isOver(next) ? Status.COMPLETED : Status.PLAYING, next, null);
    }
}
