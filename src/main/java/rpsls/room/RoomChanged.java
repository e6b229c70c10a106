package rpsls.room;

import rpsls.storage.Change;

/** A room has changed: for everyone in it, or only in who has thrown, which its host's page alone shows. */
record RoomChanged(RoomCode code, boolean forEveryone) implements Change {
    @Override
    public String topic() {
        return (forEveryone ? "room " : "throws in room ") + code;
    }
}
