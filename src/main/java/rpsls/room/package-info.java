/**
 * Rooms as they are stored and changed: who may do what, the one write path, the timer and the snapshots. The rules are
 * in {@code room.game}, and the pages in {@code room.screen}.
 */
@NullMarked
package rpsls.room;

import org.jspecify.annotations.NullMarked;
