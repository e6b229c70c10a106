package rpsls.daily;

import rpsls.player.PlayerId;

/** A player has finished a puzzle. It is published in the transaction that stores that. */
public record ResultChanged(PlayerId player) {}
