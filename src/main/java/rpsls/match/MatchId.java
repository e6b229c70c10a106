package rpsls.match;

import java.util.random.RandomGenerator;
import rpsls.player.Tokens;
import rpsls.storage.StoredAsText;

/** The id of a match. Knowing it is what grants watching the match, so it cannot be guessed. */
public record MatchId(String text) implements StoredAsText {

    private static final int LENGTH = 20;

    static MatchId fresh(RandomGenerator random) {
        return new MatchId(Tokens.pick(random, LENGTH));
    }

    /** The id in a part of an address. */
    public static MatchId in(String segment) {
        return new MatchId(Tokens.in(segment));
    }

    @Override
    public String toString() {
        return text;
    }
}
