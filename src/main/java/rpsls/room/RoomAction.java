package rpsls.room;

import rpsls.rules.Slugged;

/** What a viewer of a room can ask for, besides throwing and removing someone. */
enum RoomAction implements Slugged {
    JOIN,
    LEAVE,
    START,
    REVEAL,
    AGAIN,
    TAKE_OVER,
    CLOSE_ROOM
}
