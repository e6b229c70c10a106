package rpsls.daily.circle;

import java.util.random.RandomGenerator;
import rpsls.player.Tokens;

/** What follows {@code /circle/} in an address. The id names the circle, and the secret lets someone join it. */
record CircleLink(String id, String secret) {
    private static final int ID_LENGTH = 10;
    private static final int SECRET_LENGTH = 20;

    static CircleLink fresh(RandomGenerator random) {
        return new CircleLink(Tokens.pick(random, ID_LENGTH), "").replaced(random);
    }

    static CircleLink in(String segment) {
        String text = Tokens.in(segment);
        int split = Math.min(ID_LENGTH, text.length());
        return new CircleLink(text.substring(0, split), text.substring(split));
    }

    CircleLink replaced(RandomGenerator random) {
        return new CircleLink(id, Tokens.pick(random, SECRET_LENGTH));
    }

    boolean isWhole() {
        return secret.length() == SECRET_LENGTH;
    }

    @Override
    public String toString() {
        return id + secret;
    }
}
