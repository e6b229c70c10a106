package rpsls.daily;

import rpsls.player.PlayerId;

/** A player has played a puzzle's last round, or made its guess. It is published in the transaction that stores that. */
public record ResultChanged(PlayerId player) {}
