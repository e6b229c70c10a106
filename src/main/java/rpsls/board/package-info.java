/** A match on screen: hands, weapons, badges, the seal and the rules diagram. It shows snapshots and nothing else. */
@NullMarked
package rpsls.board;

import org.jspecify.annotations.NullMarked;
