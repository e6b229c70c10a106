package rpsls.player;

/**
 * A player is about to be deleted. Each feature that hears this settles what it has of theirs, in the same transaction.
 */
public record PlayerForgotten(PlayerId player) {}
