package rpsls.room.game;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.room.game.Games.accepted;
import static rpsls.room.game.Games.lobby;
import static rpsls.room.game.Games.round;
import static rpsls.room.game.Games.started;
import static rpsls.rules.Variant.CLASSIC;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rpsls.rules.Outcome;
import rpsls.rules.Refusal;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class RoomGameTest {

    @Property
    void twoPlayersMakeTheOrdinaryGame(@ForAll Weapon one, @ForAll Weapon other) {
        Outcome outcome = one.against(other);
        Optional<Integer> winner =
                Optional.of(outcome == Outcome.WIN ? 1 : 2).filter(number -> outcome != Outcome.DRAW);

        assertThat(round(started(lobby(Goal.WINNER, Variant.LIZARD_SPOCK, 2)), one, other)
                        .scoreboard()
                        .chosen())
                .isEqualTo(winner);
        assertThat(round(started(lobby(Goal.LOSER, Variant.LIZARD_SPOCK, 2)), one, other)
                        .scoreboard()
                        .chosen())
                .isEqualTo(winner.map(number -> 3 - number));
    }

    @Test
    void aNetOfZeroStaysInForEitherGoal() {
        for (Goal goal : List.of(Goal.WINNER, Goal.LOSER)) {
            assertThat(round(started(lobby(goal, CLASSIC, 3)), ROCK, PAPER, SCISSORS)
                            .scoreboard()
                            .stillIn())
                    .hasSize(3);
        }
    }

    @Test
    void eachActThatIsOutOfTurnIsRefusedWithItsReason() {
        RoomGame lobby = lobby(Goal.WINNER, CLASSIC, 2);
        RoomGame game = accepted(round(started(lobby), ROCK).join(3));

        assertThat(lobby.play(1, ROCK).refusal()).contains(Refusal.NOT_PLAYING);
        assertThat(lobby.start(Set.of(2), new Random(1)).refusal()).contains(Refusal.TOO_FEW);
        assertThat(lobby.cancel().refusal()).contains(Refusal.STALE);
        assertThat(game.play(1, PAPER).refusal()).contains(Refusal.ALREADY_MOVED);
        assertThat(game.play(2, LIZARD).refusal()).contains(Refusal.WEAPON_NOT_IN_PLAY);
        assertThat(game.play(3, ROCK).refusal()).contains(Refusal.NOT_SEATED);
        assertThat(game.leave(2).refusal()).contains(Refusal.STALE);
        assertThat(game.again().refusal()).contains(Refusal.STALE);
        assertThat(lobby(Goal.WINNER, CLASSIC, 100).join(101).refusal()).contains(Refusal.ROOM_FULL);
    }

    @Test
    void theLastRivalsRemovalLeavesAWinnerButNeverALoser() {
        RoomGame forWinner = round(started(lobby(Goal.WINNER, CLASSIC, 3)), ROCK, ROCK, SCISSORS);
        RoomGame forLoser = round(started(lobby(Goal.LOSER, CLASSIC, 3)), ROCK, ROCK, PAPER);

        assertThat(accepted(forWinner.remove(1)).scoreboard().chosen()).contains(2);
        assertThat(accepted(forLoser.remove(1)).scoreboard().note()).isEqualTo(Note.NOBODY_PICKED);
    }

    @Test
    void whenTheTurnBeginsAfreshBetweenTwoPlayersBothPlay() {
        RoomGame again = accepted(
                round(started(lobby(Goal.WINNER, CLASSIC, 2)), PAPER, ROCK).again());

        Scoreboard next = started(again).scoreboard();

        assertThat(next.stillIn()).hasSize(2);
        assertThat(next.note()).isEqualTo(Note.ALL_IN_AGAIN);
    }

    @Test
    void aPlayerWhoWasPickedUnderEitherOfTwoNumbersSitsOut() {
        RoomGame again = accepted(round(started(lobby(Goal.WINNER, CLASSIC, 4)), PAPER, ROCK, ROCK, ROCK)
                .again());

        assertThat(started(accepted(again.unite(1, 4))).scoreboard().throwers()).containsExactly(2, 3);
    }

    @Test
    void someoneWhoIsNoMorePlaysTheGameOutAndIsGoneFromTheNext() {
        RoomGame game =
                accepted(round(started(lobby(Goal.WINNER, CLASSIC, 2)), PAPER).abandon(1));

        RoomGame over = accepted(game.play(2, ROCK));

        assertThat(over.scoreboard().chosen()).contains(1);
        assertThat(accepted(over.again()).scoreboard().entrants())
                .extracting(Entrant::number)
                .containsExactly(2);
    }
}
