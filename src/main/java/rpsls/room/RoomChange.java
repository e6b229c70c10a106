package rpsls.room;

import rpsls.storage.Change;

/** The notice that a room has changed: for everyone in it, or only in what its host's page alone shows, such as who has thrown. */
public record RoomChange(RoomCode code, boolean forEveryone) implements Change {
    @Override
    public String topic() {
        return (forEveryone ? "room " : "host of room ") + code;
    }
}
