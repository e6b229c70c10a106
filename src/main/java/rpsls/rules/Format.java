package rpsls.rules;

import java.util.OptionalInt;

/** When a match ends. */
public enum Format implements Slugged {
    TEN_ROUNDS,
    FIRST_TO_3,
    FIRST_TO_5,
    ENDLESS;

    /** The number of rounds, in a format that fixes it. */
    public OptionalInt length() {
        return this == TEN_ROUNDS ? OptionalInt.of(10) : OptionalInt.empty();
    }

    public boolean isOver(Score score) {
        int leader = Math.max(score.hostWins(), score.guestWins());
        return switch (this) {
            case TEN_ROUNDS -> score.rounds() >= length().orElseThrow();
            case FIRST_TO_3 -> leader >= 3;
            case FIRST_TO_5 -> leader >= 5;
            case ENDLESS -> false;
        };
    }

    @Override
    public String slug() {
        return this == TEN_ROUNDS ? "10-rounds" : Slugged.super.slug();
    }
}
