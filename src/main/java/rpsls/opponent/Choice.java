package rpsls.opponent;

import rpsls.rules.Weapon;

/** A computer's move. */
public record Choice(Weapon weapon) {}
