/** A player's say over their data: the export, being forgotten, and clearing away those who never threw. */
@NullMarked
package rpsls.privacy;

import org.jspecify.annotations.NullMarked;
