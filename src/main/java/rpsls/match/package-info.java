/** What every stored match has, the one path by which it changes, and the snapshots that views may see of it. */
@NullMarked
package rpsls.match;

import org.jspecify.annotations.NullMarked;
