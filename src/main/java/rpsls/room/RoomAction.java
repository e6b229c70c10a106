package rpsls.room;

import rpsls.rules.Slugged;

/** What a viewer of a room can ask for, besides throwing and removing someone. */
enum RoomAction implements Slugged {
    JOIN,
    LEAVE,
    OPTIONS,
    START,
    REVEAL,
    CANCEL_GAME,
    TEAMS,
    AGAIN,
    LOCK,
    UNLOCK,
    TAKE_OVER,
    CLOSE_ROOM;

    boolean isOfferedIn(RoomSnapshot view) {
        Room room = view.room();
        boolean lobby = room.stage() == Room.Stage.LOBBY;
        return switch (this) {
            case JOIN -> view.own().isEmpty() && (view.hosting() ? lobby : !room.locked());
            // Not from a game that the player has a part in, which would let them dodge being picked.
            case LEAVE -> view.own().filter(own -> lobby || !own.plays()).isPresent();
            case OPTIONS, START, CLOSE_ROOM -> view.hosting() && lobby;
            case REVEAL, CANCEL_GAME -> view.hosting() && room.stage() == Room.Stage.PLAYING;
            case TEAMS, AGAIN -> view.hosting() && room.stage() == Room.Stage.FINISHED;
            case LOCK, UNLOCK -> view.hosting() && room.locked() == (this == UNLOCK);
            case TAKE_OVER -> view.mayTakeOver();
        };
    }
}
