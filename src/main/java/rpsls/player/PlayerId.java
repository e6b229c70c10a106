package rpsls.player;

/** A player, known by the hash of the cookie of their first browser. */
public record PlayerId(String hash) {}
