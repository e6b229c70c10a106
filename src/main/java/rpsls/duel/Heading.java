package rpsls.duel;

import rpsls.rules.Slugged;

/** Why a duel is on a player's list. */
enum Heading implements Slugged {
    /** A throw, a rematch to answer, or a challenge that was answered or has lapsed. */
    YOUR_MOVE,
    NEW_RESULT,
    THEIR_MOVE
}
