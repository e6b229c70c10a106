/**
 * A room's game as immutable values, with no clock, storage or names. {@link rpsls.room.game.RoomGame} takes the acts, its
 * {@link rpsls.room.game.Scoreboard} is what pages may see, and each {@link rpsls.room.game.Goal} has one class of rules.
 */
@NullMarked
package rpsls.room.game;

import org.jspecify.annotations.NullMarked;
