package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Variant;

class RoomTimerTest extends RoomTest {

    private List<PlayerId> both;

    @BeforeEach
    void startATimedGame() {
        code = rooms.create(
                player,
                new RoomOptions(
                        Melee.Goal.POINTS, Variant.CLASSIC, "", WINNER.length(), new RoomOptions.Timer(10), false),
                false);
        both = seatAll("Amy", "Bo");
        start();
    }

    /** A timer that ran on would draw from a later test's loaded dice. */
    @AfterEach
    void stopIt() {
        games.cancel(player, code, room().game());
    }

    @Test
    void everyPageCountsDownAndTheRoundIsThenRevealedWithNobodyAsking() {
        play(both.get(0), ROCK);
        clock.advance(Duration.ofSeconds(9));
        games.revealIfDue(code);
        openSessionOf(both.get(1));
        open("room/" + code);
        assertThat(List.of(hook("rounds"), text("countdown"))).containsExactly("0", "1 s left");

        clock.advance(Duration.ofSeconds(1));

        eventually(() -> assertThat(text("why")).contains("was thrown for you at random"));
        assertThat(text("countdown")).isEqualTo("10 s left");
    }

    @Test
    void ofManyNodesThatSeeTheDeadlineOneReveals() throws Exception {
        play(both.get(0), ROCK);
        clock.advance(Duration.ofMinutes(5));

        race(Collections.nCopies(6, Executors.callable(() -> games.revealIfDue(code))));

        assertThat(room().rounds()).isOne();
    }

    @Test
    void itStopsAfterARoundInWhichNobodyThrewUntilSomeoneDoes() {
        for (int turn = 0; turn < 3; turn++) {
            clock.advance(Duration.ofSeconds(10));
            games.revealIfDue(code);
        }
        assertThat(room().rounds()).isOne();
        assertThat(RoomWords.why(seenBy(player))).contains("The timer waits");

        play(both.get(0), ROCK);

        assertThat(room().deadline()).isPresent();
    }
}
