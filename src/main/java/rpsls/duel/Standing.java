package rpsls.duel;

import rpsls.rules.Slugged;

/** Why a duel is on a player's list. */
enum Standing implements Slugged {
    /** A throw, a rematch to answer, or an answered challenge to watch. */
    YOUR_MOVE,
    NEW_RESULT,
    THEIR_MOVE
}
