/** A match played back, for anyone who has its link. */
@NullMarked
package rpsls.replay;

import org.jspecify.annotations.NullMarked;
