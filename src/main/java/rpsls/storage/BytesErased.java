package rpsls.storage;

/** An event: something has been deleted that must not linger in the database's files either. */
public record BytesErased() {}
