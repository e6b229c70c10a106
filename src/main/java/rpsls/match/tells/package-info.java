/** Finds a player's habits in the rounds that they have played. */
@NullMarked
package rpsls.match.tells;

import org.jspecify.annotations.NullMarked;
