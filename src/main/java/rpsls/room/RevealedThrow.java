package rpsls.room;

import rpsls.player.Label;
import rpsls.rules.Weapon;

/**
 * One player's throw in one round of a game.
 *
 * @param drawn whether it was made at random, for a player who had not thrown
 */
record RevealedThrow(int round, Label by, Weapon weapon, int net, boolean drawn) {}
