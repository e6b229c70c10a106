/** A player's own game: their record, their past matches, their tells and charts of their rounds. */
@NullMarked
package rpsls.stats;

import org.jspecify.annotations.NullMarked;
