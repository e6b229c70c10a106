package rpsls.rules;

import java.util.List;
import java.util.OptionalInt;

/** When a match ends. */
public enum Format implements Slugged {
    TEN_ROUNDS,
    FIRST_TO_3,
    FIRST_TO_5,
    ENDLESS,
    FIVE_ROUNDS,
    FIFTEEN_ROUNDS,
    /** See {@link FiveInARow}. */
    FIVE_IN_A_ROW;

    /** The formats that a player can pick. Any other belongs to one way to play. */
    public static final List<Format> CHOICES = List.of(TEN_ROUNDS, FIRST_TO_3, FIRST_TO_5, ENDLESS);

    /** The number of rounds, in a format that fixes it. */
    public OptionalInt length() {
        return switch (this) {
            case FIVE_ROUNDS -> OptionalInt.of(5);
            case TEN_ROUNDS -> OptionalInt.of(10);
            case FIFTEEN_ROUNDS -> OptionalInt.of(15);
            case FIRST_TO_3, FIRST_TO_5, ENDLESS, FIVE_IN_A_ROW -> OptionalInt.empty();
        };
    }

    /** The most rounds that a match can have, in a format that limits them. */
    public OptionalInt mostRounds() {
        return this == FIVE_IN_A_ROW ? OptionalInt.of(FiveInARow.MOST_ROUNDS) : length();
    }

    /** Where a match stands after a round, given the host's wins in a row. */
    Status statusAt(Score score, int run) {
        if (this == FIVE_IN_A_ROW) {
            return FiveInARow.status(score.rounds(), run);
        }
        return isOver(score) ? Status.COMPLETED : Status.PLAYING;
    }

    /** Whether the score alone ends a match. */
    public boolean isOver(Score score) {
        int leader = Math.max(score.hostWins(), score.guestWins());
        return switch (this) {
            case FIVE_ROUNDS, TEN_ROUNDS, FIFTEEN_ROUNDS -> score.rounds() >= length().orElseThrow();
            case FIRST_TO_3 -> leader >= 3;
            case FIRST_TO_5 -> leader >= 5;
            case FIVE_IN_A_ROW -> score.rounds() >= FiveInARow.MOST_ROUNDS;
            case ENDLESS -> false;
        };
    }

    /** Whether a format of fixed length has too few rounds left for the side that is behind to draw level. */
    public boolean isDecided(Score score) {
        return length().stream().anyMatch(rounds -> Math.abs(score.margin(Seat.HOST)) > rounds - score.rounds());
    }

    @Override
    public String slug() {
        return length().isPresent() ? length().getAsInt() + "-rounds" : Slugged.super.slug();
    }
}
