package rpsls.duel;

import rpsls.rules.Slugged;

/** What a seated player can do to a duel, besides throwing. {@link Duel#allows} says when. */
enum DuelAction implements Slugged {
    /** Takes back an invite or a challenge that nobody has joined. */
    CANCEL_INVITE,
    CALL_OFF,
    /** Ends an endless duel, which the score then decides. */
    END_DUEL,
    RESIGN,
    CLAIM,
    /** Offers a rematch, or accepts the other side's offer. */
    REMATCH,
    WITHDRAW_REMATCH,
    DECLINE_REMATCH;

    /** Whether the action gives something up for good, and so is asked about first. */
    boolean isFinal() {
        return this == CANCEL_INVITE || this == CALL_OFF || this == END_DUEL || this == RESIGN;
    }
}
