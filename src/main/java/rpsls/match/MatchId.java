package rpsls.match;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.random.RandomGenerator;

/** The id of a match. Knowing it is what grants watching the match, so it cannot be guessed. */
public record MatchId(String text) {

    /** Without letters that pass for digits or for each other. Twenty of these hold 100 bits. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final int LENGTH = 20;

    static MatchId draw(RandomGenerator random) {
        return new MatchId(random.ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(index -> String.valueOf(ALPHABET.charAt(index)))
                .collect(joining()));
    }

    /** The id in a part of an address, which may have picked up capitals or a full stop on its way through a chat. */
    public static MatchId in(String segment) {
        return new MatchId(segment.toLowerCase(Locale.ROOT).replaceFirst("(?s)[^a-z0-9].*", ""));
    }

    @Override
    public String toString() {
        return text;
    }
}
