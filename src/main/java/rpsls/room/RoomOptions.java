package rpsls.room;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rpsls.room.game.Goal;
import rpsls.room.game.Setup;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;

/**
 * What the host picks.
 *
 * @param question empty for none
 * @param length counts only in a points game
 * @param takesTurns whether those who have been picked sit the next games out
 */
public record RoomOptions(Goal goal, Variant variant, String question, Length length, Timer timer, boolean takesTurns) {
    public static final int LONGEST_QUESTION = 80;
    public static final RoomOptions DEFAULT =
            new RoomOptions(Goal.WINNER, Variant.LIZARD_SPOCK, "", new Length(5), Timer.OFF, false);

    public record Length(int rounds) implements Slugged {
        public static final List<Length> ALL =
                Stream.of(5, 10, 20).map(Length::new).toList();

        @Override
        public String name() {
            return String.valueOf(rounds);
        }
    }

    public record Timer(int seconds) implements Slugged {
        public static final Timer OFF = new Timer(0);
        public static final List<Timer> ALL =
                Stream.of(0, 10, 20, 30, 60).map(Timer::new).toList();

        @Override
        public String name() {
            return seconds == 0 ? "OFF" : String.valueOf(seconds);
        }

        Optional<Instant> deadlineFrom(Instant now) {
            return seconds == 0 ? Optional.empty() : Optional.of(now.plusSeconds(seconds));
        }
    }

    Setup setup() {
        return new Setup(goal, variant, length.rounds(), takesTurns);
    }
}
