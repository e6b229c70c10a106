package rpsls.room.game;

/** An entrant's part in the current game. In the lobby, everyone is in. */
public enum Role {
    IN,
    /** Played, and has gone out. */
    OUT,
    /** Joined during the game, and plays the next. */
    NEXT,
    /** Was away at the start. */
    LEFT_OUT,
    /** Was picked in an earlier game, and waits for the others' turn. */
    SITS_OUT
}
