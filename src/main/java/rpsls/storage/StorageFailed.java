package rpsls.storage;

/** An event: a player has just been told that the database could not do what they asked. */
public record StorageFailed() {}
