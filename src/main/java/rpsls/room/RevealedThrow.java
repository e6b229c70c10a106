package rpsls.room;

import java.util.Optional;
import rpsls.player.Name;
import rpsls.rules.Weapon;

/**
 * One player's throw in one round of a game.
 *
 * @param name theirs at the time, unless they have since been removed or forgotten
 * @param atRandom whether it was made for them, because they had not thrown
 */
record RevealedThrow(int round, int number, Optional<Name> name, Weapon weapon, int net, boolean atRandom) {}
