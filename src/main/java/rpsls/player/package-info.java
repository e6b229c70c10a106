/** Who is playing: an anonymous identity, the cookie that carries it, and the preferences kept for it. */
@NullMarked
package rpsls.player;

import org.jspecify.annotations.NullMarked;
