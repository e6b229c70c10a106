package rpsls.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.random.RandomGenerator;
import rpsls.player.Tokens;
import rpsls.storage.StoredAsText;

/** What people type to find a room. */
record RoomCode(String text) implements StoredAsText {
    static final int LENGTH = 6;

    /** No character that passes for another: no 0 or O, 1 or I, 2 or Z, 5 or S, 6 or G, 8 or B, U or V. */
    static final String ALPHABET = "ACDEFHJKMNPRTWXY3479";

    static RoomCode draw(RandomGenerator random) {
        return new RoomCode(Tokens.draw(random, ALPHABET, LENGTH));
    }

    /** The code in what was typed or pasted, whatever its letter case, spaces and dashes. */
    static RoomCode in(String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
        return new RoomCode(plain.replaceFirst("(?s).*/ROOM/([^?#]*).*", "$1").replaceAll("[^A-Z0-9]", ""));
    }

    /** In two halves, to be read out. */
    String spaced() {
        return text.replaceFirst("^...", "$0 ");
    }

    @Override
    public String toString() {
        return text;
    }
}
