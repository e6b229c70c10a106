package rpsls.devices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rpsls.player.Tokens;
import rpsls.rules.Sha256;

/** The secret in a device or recovery link. Whoever has it can become the player, so only its hash is stored. */
record LinkToken(String text) {
    private static final int LENGTH = 26;

    /** A link has its token after a hash sign, or from version 2 after a slash. It may also stand alone. */
    private static final Pattern IN_TEXT =
            Pattern.compile("device/?[#/]([a-z0-9]{" + LENGTH + "})|^\\W*([a-z0-9]{" + LENGTH + "})\\W*$");

    /** A mail program may have wrapped the link in one of its own, which escapes the punctuation. */
    private static final Pattern ESCAPE = Pattern.compile("(%\\p{XDigit}{2})+");

    /** A link that was broken over two lines has these in it. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}]");

    static LinkToken fresh(RandomGenerator random) {
        return new LinkToken(Tokens.pick(random, LENGTH));
    }

    /** The token in a link, or in any text that holds one. */
    static Optional<LinkToken> in(String text) {
        String decoded = ESCAPE.matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(URLDecoder.decode(escape.group(), UTF_8)));
        return IN_TEXT.matcher(UNSEEN.matcher(decoded).replaceAll("").toLowerCase(Locale.ROOT))
                .results()
                .map(found -> new LinkToken(requireNonNullElse(found.group(1), found.group(2))))
                .findFirst();
    }

    String hash() {
        return Sha256.hex(text);
    }

    /** Leaves the secret out, so that no log can give it away. */
    @Override
    public String toString() {
        return "a link's token";
    }
}
