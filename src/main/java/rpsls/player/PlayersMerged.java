package rpsls.player;

/**
 * One player is about to become part of another. Each feature that hears this hands over what it has, in the same
 * transaction.
 */
public record PlayersMerged(PlayerId from, PlayerId into) {}
