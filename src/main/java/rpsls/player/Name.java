package rpsls.player;

import java.util.Optional;
import java.util.regex.Pattern;
import rpsls.storage.Row;
import rpsls.storage.StoredAsText;

/** What a player or a circle is called: up to 24 characters in any script. It is only ever text. */
public record Name(String text) implements StoredAsText {
    public static final int MAX_LENGTH = 24;

    /** One visible character can be built from many code points, but no real name needs more than this in all. */
    private static final int MAX_CODE_POINTS = 10 * MAX_LENGTH;

    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    /** Controls of writing direction would reorder the text round a name. */
    private static final Pattern DROPPED = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069\\p{Cs}]");

    /** No script stacks more than four marks on a letter. More would climb over the rows next to it. */
    private static final Pattern TOWER =
            Pattern.compile("((?:[\\p{Mn}\\p{Me}]\\p{Cf}*+){4})[\\p{Mn}\\p{Me}][\\p{Mn}\\p{Me}\\p{Cf}]*+");

    public static boolean isTooLong(String typed) {
        String text = tidy(typed);
        return text.codePointCount(0, text.length()) > MAX_CODE_POINTS
                || CHARACTER.matcher(text).results().count() > MAX_LENGTH;
    }

    /** The name in what was typed, which must not be {@link #isTooLong}. */
    public static Optional<Name> of(String typed) {
        if (isTooLong(typed)) {
            throw new IllegalArgumentException("A name has at most " + MAX_LENGTH + " characters");
        }
        return cleaned(typed);
    }

    /** The name in the column {@code name}, which was cleaned before it was stored. */
    public static Optional<Name> read(Row row) {
        return row.optional("name").map(Name::new);
    }

    /** The name in a text of any length. There is none without a visible letter, digit or emoji. */
    public static Optional<Name> cleaned(String typed) {
        String text = tidy(typed);
        return text.codePoints().anyMatch(Looks::isReadable) ? Optional.of(new Name(text)) : Optional.empty();
    }

    /** Typed text as one line, without what would reorder or cover whatever stands round it. */
    public static String tidy(String typed) {
        String line = SPACES.matcher(DROPPED.matcher(typed).replaceAll("")).replaceAll(" ");
        return TOWER.matcher(line).replaceAll("$1").strip();
    }
}
