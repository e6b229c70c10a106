package rpsls.room.game;

/** Where a room's game is in its life. Again leads from a finished game back to the lobby. */
public enum Phase {
    LOBBY,
    PLAYING,
    FINISHED
}
