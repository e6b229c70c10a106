package rpsls.room.game;

/** The game and round that a click was meant for. */
public record Moment(int game, int rounds) {}
