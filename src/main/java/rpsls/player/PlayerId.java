package rpsls.player;

import rpsls.storage.Row;
import rpsls.storage.StoredAsText;

/** A player, known by the hash of the cookie of their first browser. */
public record PlayerId(String text) implements StoredAsText {
    /** Someone who has no seat anywhere, such as a chat app that fetches a preview. */
    public static final PlayerId NOBODY = new PlayerId("");

    /** Reads the column {@code player_id}. */
    public static PlayerId read(Row row) {
        return new PlayerId(row.text("player_id"));
    }
}
