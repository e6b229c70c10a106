package rpsls.player;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a player is called: up to 24 characters in any script. It is only ever text. */
public record Name(String text) {

    public static final int MAX_LENGTH = 24;

    /** One visible character can be built from many code points, but no real name needs more than this in all. */
    private static final int MAX_CODE_POINTS = 10 * MAX_LENGTH;

    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    /** Controls of writing direction would reorder the text round a name. */
    private static final Pattern DROPPED = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069\\p{Cs}]");

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf} ]*");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Mn}\\p{Cf}\\p{Z}]");

    public static boolean isTooLong(String typed) {
        String text = tidy(typed);
        return text.codePointCount(0, text.length()) > MAX_CODE_POINTS
                || CHARACTER.matcher(text).results().count() > MAX_LENGTH;
    }

    /** The name in what was typed, which must not be {@link #isTooLong}. There is none in spaces alone. */
    public static Optional<Name> of(String typed) {
        if (isTooLong(typed)) {
            throw new IllegalArgumentException("A name has at most " + MAX_LENGTH + " characters");
        }
        return Optional.of(tidy(typed))
                .filter(INVISIBLE.asMatchPredicate().negate())
                .map(Name::new);
    }

    /**
     * A label with a number is like no other, so a name gets one if it could pass for numbered, or looks like an earlier one.
     *
     * @param earlier the {@link #lookOf} each name before it in its group, to which this adds its own
     */
    public boolean needsNumber(Set<String> earlier) {
        String look = lookOf(text);
        return !earlier.add(look) || look.contains("#");
    }

    /** What two names that look alike have in common: their text without case, accents, spaces or invisible marks. */
    public static String lookOf(String name) {
        return UNSEEN.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** Typed text as one line, without the controls that would reorder what stands round it. */
    public static String tidy(String typed) {
        return SPACES.matcher(DROPPED.matcher(typed).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
