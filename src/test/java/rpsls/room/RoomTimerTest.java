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
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import rpsls.player.PlayerId;
import rpsls.room.game.Goal;
import rpsls.rules.Variant;
import rpsls.storage.Outages;
import rpsls.support.Race;

class RoomTimerTest extends RoomTest {

    @Autowired
    private Outages outages;

    private List<PlayerId> both;

    @BeforeEach
    void startATimedGame() {
        code = create(
                player,
                new RoomOptions(Goal.POINTS, Variant.CLASSIC, "", WINNER.length(), new RoomOptions.Timer(10), false),
                false);
        both = seatAll("Amy", "Bo");
        start();
    }

    /** A timer that ran on would draw from a later test's loaded dice. */
    @AfterEach
    void stopIt() {
        games.cancel(player, code, board().moment());
    }

    @Test
    void everyPageCountsDownAndTheRoundIsThenRevealedWithNobodyAsking() {
        play(both.get(0), ROCK);
        clock.advance(Duration.ofSeconds(9));
        games.revealIfDue(code);
        openSessionOf(both.get(1));
        open("room/" + code);
        assertThat(hook("rounds")).isEqualTo("0");
        assertThat(text("countdown")).isEqualTo("1 s left");

        clock.advance(Duration.ofSeconds(1));

        eventually(() -> assertThat(text("why")).contains("was thrown for you at random"));
        assertThat(text("countdown")).isEqualTo("10 s left");
    }

    @Race
    @Test
    void ofManyNodesThatSeeTheDeadlineOneReveals() throws Exception {
        play(both.get(0), ROCK);
        clock.advance(Duration.ofMinutes(5));

        race(Collections.nCopies(6, Executors.callable(() -> games.revealIfDue(code))));

        assertThat(board().rounds()).isOne();
    }

    @Test
    void afterARestartTheRoundGetsItsWholeTimeAgain() {
        play(both.get(0), ROCK);
        clock.advance(Duration.ofSeconds(9));
        outages.note();

        clock.advance(Duration.ofSeconds(9));

        games.revealIfDue(code);
        visitAs(both.get(1));

        assertThat(board().rounds()).isZero();
        assertThat(text("countdown")).isEqualTo("1 s left");
        clock.advance(Duration.ofSeconds(1));
        eventually(() -> assertThat(hook("rounds")).isEqualTo("1"));
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aRoomThatCannotBeReadStopsNoOtherTimerAndNoListAndIsNamedInTheLog(CapturedOutput log) {
        RoomCode damaged = create(player, WINNER, true);
        jdbc.sql("update rooms set goal = 'NONSENSE', deadline = 1 where code = ?")
                .param(damaged.text())
                .update();
        try {
            clock.advance(Duration.ofSeconds(10));

            eventually(() -> assertThat(board().rounds()).isOne());
            assertThat(log).contains("room " + damaged);
            assertThat(reader.roomsOf(player)).hasSize(1);
        } finally {
            jdbc.sql("delete from rooms where code = ?").param(damaged.text()).update();
        }
    }

    @Test
    void itStopsAfterARoundInWhichNobodyThrewUntilSomeoneDoes() {
        for (int turn = 0; turn < 3; turn++) {
            clock.advance(Duration.ofSeconds(10));
            games.revealIfDue(code);
        }
        assertThat(board().rounds()).isOne();
        assertThat(whySeenBy(player)).contains("The timer waits");

        play(both.get(0), ROCK);

        assertThat(room().deadline()).isPresent();
    }
}
