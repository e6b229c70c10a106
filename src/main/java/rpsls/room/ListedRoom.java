package rpsls.room;

/** One of a player's rooms, and whether its open round waits for their throw. */
public record ListedRoom(Room room, boolean isMember, boolean awaitsThrow) {}
