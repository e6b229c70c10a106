/** The pages of rooms and their widgets. They show a {@link rpsls.room.RoomSnapshot}, and hold no rule. */
@NullMarked
package rpsls.room.screen;

import org.jspecify.annotations.NullMarked;
