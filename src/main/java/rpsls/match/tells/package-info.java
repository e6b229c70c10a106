/** Finds a player's habits, and how easy they are to read, in the rounds that they have played. */
@NullMarked
package rpsls.match.tells;

import org.jspecify.annotations.NullMarked;
