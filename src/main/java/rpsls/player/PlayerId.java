package rpsls.player;

/** A player, known by the hash of the cookie of their first browser. */
public record PlayerId(String hash) {
    /** Someone who has no seat anywhere, such as a chat app that fetches a preview. */
    public static final PlayerId NOBODY = new PlayerId("");
}
