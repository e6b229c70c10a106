/** Who is playing: the cookie, which player each browser is, names, and the preferences kept for a player. */
@NullMarked
package rpsls.player;

import org.jspecify.annotations.NullMarked;
