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
    /** Takes back calling off, ending or resigning. */
    UNDO,
    /** Offers a rematch, or accepts the other side's offer. */
    REMATCH,
    WITHDRAW_REMATCH
}
