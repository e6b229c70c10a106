package rpsls.room.game;

import rpsls.rules.Slugged;

/** Why the current game, or the lobby, is not as the players would expect. */
public enum Note implements Slugged {
    NONE,
    CANCELLED,
    /** A removal ended the last game, since going on would have picked someone without a throw. */
    NOBODY_PICKED,
    /** Everyone has had their turn at being picked, so the turn has begun afresh. */
    ALL_IN_AGAIN
}
