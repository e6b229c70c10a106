/** Stored matches: the one path by which they change, their SQL, and the snapshots that views may see of them. */
@NullMarked
package rpsls.match;

import org.jspecify.annotations.NullMarked;
