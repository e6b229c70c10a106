package rpsls.match;

import rpsls.rules.Weapon;

/**
 * A weapon, with the match and round that the player was looking at when they threw it.
 *
 * @param round counted from 1
 */
public record Throw(MatchId matchId, int round, Weapon weapon) {}
