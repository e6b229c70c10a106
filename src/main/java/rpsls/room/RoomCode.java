package rpsls.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import rpsls.player.Tokens;
import rpsls.storage.StoredAsText;

/** What people type to find a room. */
public record RoomCode(String text) implements StoredAsText {
    public static final int LENGTH = 6;

    /** No vowel, no digit that reads as one, and no character that passes for another, as 0 does for O or 5 for S. */
    static final String ALPHABET = "CDFHJKMNPRTWX79";

    /** What would still read as an insult or a slur without its vowels, with 7 for T and 9 for G. */
    private static final Pattern RUDE = Pattern.compile(
            "(.)\\1\\1|HH|F[CK9]|[CDP]R?[CK][CK]|[CK]N[T7]|[T7]W[T7]|W[T7]F|WNK|PRN|RP[DT7]|DMN|CRP|N9|R[T7]R?D|CH?NK|JW");

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    static RoomCode random(RandomGenerator random) {
        String text;
        do {
            text = Tokens.pick(random, ALPHABET, LENGTH);
        } while (RUDE.matcher(text).find());
        return new RoomCode(text);
    }

    /** The code in what was typed or pasted, whatever its letter case, digits, spaces and dashes. */
    public static RoomCode in(String typed) {
        String plain = DIGIT.matcher(
                        Normalizer.normalize(typed, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT))
                .replaceAll(
                        digit -> String.valueOf(Character.digit(digit.group().codePointAt(0), 10)));
        return new RoomCode(plain.replaceFirst("(?s).*/ROOM/([^?#]*).*", "$1").replaceAll("[^A-Z0-9]", ""));
    }

    /** In two halves, to be read out. */
    public String spaced() {
        return text.replaceFirst("^...", "$0 ");
    }

    @Override
    public String toString() {
        return text;
    }
}
