package rpsls.daily;

import static rpsls.rules.Seat.GUEST;

import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Slugged;

/** When a habit follows its first rule. */
enum Condition implements Slugged {
    ALWAYS,
    AFTER_WIN,
    AFTER_LOSS,
    ODD_ROUNDS;

    /** Whether the condition holds in the round with that number, given the round before it. */
    boolean holds(int round, Round last) {
        return switch (this) {
            case ALWAYS -> true;
            case AFTER_WIN -> last.outcome(GUEST) == Outcome.WIN;
            case AFTER_LOSS -> last.outcome(GUEST) == Outcome.LOSS;
            case ODD_ROUNDS -> round % 2 == 1;
        };
    }
}
