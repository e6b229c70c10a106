/** Rooms: a group throws at once, round after round, until one of them is picked. */
@NullMarked
package rpsls.room;

import org.jspecify.annotations.NullMarked;
