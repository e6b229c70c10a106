package rpsls.daily;

import static rpsls.rules.Seat.HOST;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.SecretHabit;
import rpsls.rules.Format;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** A day's puzzle. The same throws always meet the same answers. */
record Puzzle(LocalDate day, Habit habit, Weapon opening) {
    static final Variant VARIANT = Variant.LIZARD_SPOCK;
    static final Format FORMAT = Format.FIFTEEN_ROUNDS;
    static final int ROUNDS = FORMAT.length().orElseThrow();

    /** For how many days after its own a puzzle can be played late. */
    static final int PAST_DAYS = 30;

    /** The Creature's weapon after all these rounds. */
    Weapon next(List<Round> played) {
        return new SecretHabit(habit, opening).after(played);
    }

    /** The whole puzzle, as a player goes through it who picks each weapon from the rounds so far. */
    List<Round> playedBy(Function<List<Round>, Weapon> player) {
        List<Round> played = new ArrayList<>();
        while (played.size() < ROUNDS) {
            played.add(new Round(player.apply(played), next(played)));
        }
        return played;
    }

    long winsOfOnly(Weapon weapon) {
        return wins(playedBy(rounds -> weapon));
    }

    static long wins(List<Round> played) {
        return played.stream()
                .filter(round -> round.outcome(HOST) == Outcome.WIN)
                .count();
    }

    /** Whether that day's puzzle can still be begun, on time or late, somewhere on Earth. */
    static boolean isOpenAnywhere(LocalDate day, Instant now) {
        return !LocalDate.ofInstant(now, ZoneOffset.ofHours(-12))
                .minusDays(PAST_DAYS)
                .isAfter(day);
    }
}
