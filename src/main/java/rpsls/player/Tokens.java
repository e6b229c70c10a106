package rpsls.player;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** Random text for links, which grant something to whoever has them. Each character holds five bits. */
public final class Tokens {

    /** The alphabet has no letters that pass for digits or for each other. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private Tokens() {}

    public static String pick(RandomGenerator random, int length) {
        return pick(random, ALPHABET, length);
    }

    public static String pick(RandomGenerator random, String alphabet, int length) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(index -> String.valueOf(alphabet.charAt(index)))
                .collect(joining());
    }

    /** Draws so many random bytes, as hexadecimal digits. */
    public static String hex(RandomGenerator random, int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** The token in a part of an address, which may have picked up capitals or a full stop in a chat. */
    public static String in(String segment) {
        return segment.toLowerCase(Locale.ROOT).replaceFirst("(?s)[^a-z0-9].*", "");
    }
}
