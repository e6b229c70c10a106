package rpsls.rules;

import static rpsls.rules.Seat.HOST;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The rule of {@link Format#FIVE_IN_A_ROW}: the host cracks the guest's habit by five wins in a row, within twenty rounds. */
public final class FiveInARow {
    public static final int WINS = 5;
    public static final int MOST_ROUNDS = 20;

    private FiveInARow() {}

    /** Where a try stands after so many rounds, of which the host has won the last {@code run}. */
    public static Status status(int rounds, int run) {
        if (run >= WINS) {
            return Status.CRACKED;
        }
        return WINS - run > MOST_ROUNDS - rounds ? Status.NOT_CRACKED : Status.PLAYING;
    }

    /** How many of the last rounds the host has won in a row. */
    public static int run(List<Round> played) {
        int run = 0;
        for (Round round : played) {
            run = runAfter(run, round);
        }
        return run;
    }

    /** The score of a try: the round of its first fifth win in a row, if it has one. Fewer rounds are better. */
    public static OptionalInt crackedIn(List<Round> played) {
        return IntStream.rangeClosed(WINS, played.size())
                .filter(round -> run(played.subList(round - WINS, round)) == WINS)
                .findFirst();
    }

    static int runAfter(int run, Round round) {
        return round.outcome(HOST) == Outcome.WIN ? run + 1 : 0;
    }
}
