/** What every stored match has, the one path by which it changes, the snapshots that views see, and a player's history. */
@NullMarked
package rpsls.match;

import org.jspecify.annotations.NullMarked;
