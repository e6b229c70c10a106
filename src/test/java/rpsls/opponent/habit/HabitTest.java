package rpsls.opponent.habit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static rpsls.rules.Weapon.LIZARD;
import static rpsls.rules.Weapon.PAPER;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SCISSORS;
import static rpsls.rules.Weapon.SPOCK;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.rules.FiveInARow;
import rpsls.rules.Round;
import rpsls.rules.Weapon;

class HabitTest {
    private static final List<Weapon> THROWS = List.of(ROCK, SCISSORS, LIZARD, PAPER, SPOCK);

    @ParameterizedTest
    @CsvSource({
        "PAPER, PAPER PAPER PAPER PAPER PAPER",
        "LOOP PAPER ROCK SPOCK, PAPER ROCK SPOCK PAPER ROCK",
        "YOURS, PAPER ROCK SCISSORS LIZARD PAPER",
        "YOURS_BEFORE_LAST, PAPER PAPER ROCK SCISSORS LIZARD",
        "BEATS_YOURS, PAPER PAPER SPOCK ROCK SCISSORS",
        "ALSO_BEATS_YOURS, PAPER SPOCK ROCK SCISSORS LIZARD",
        "BEATS_OWN, PAPER SCISSORS SPOCK LIZARD ROCK",
        "AFTER_OWN, PAPER SCISSORS LIZARD SPOCK ROCK",
        "ODD_ROUNDS PAPER YOURS, PAPER ROCK PAPER LIZARD PAPER",
        "AFTER_LOSS YOURS OWN, PAPER PAPER SCISSORS SCISSORS SCISSORS",
        "AFTER_WIN OWN ROCK, PAPER PAPER ROCK ROCK ROCK"
    })
    void aHabitPlaysAsItSays(String habit, String answers) {
        List<Round> played =
                new SecretHabit(Habit.parse(habit), PAPER).playedBy(rounds -> THROWS.get(rounds.size() % 5));

        assertThat(played.subList(0, 5))
                .extracting(round -> round.guest().name())
                .containsExactly(answers.split(" "));
    }

    @Test
    void aRoundShowsAHabitOnlyIfTheHabitCalledForItsWeapon() {
        List<Round> played = List.of(new Round(ROCK, ROCK), new Round(PAPER, ROCK), new Round(PAPER, SPOCK));

        assertThat(IntStream.rangeClosed(1, 3)
                        .filter(round -> Reply.YOURS.isShownBy(round, played, SecretHabit.VARIANT)))
                .containsExactly(2);
    }

    @ParameterizedTest
    @EnumSource
    void everyHabitOfAKindIsReadBackAsItWasStoredAndIgnoresTheButtons(HabitKind kind) {
        assertThat(kind.habits()).isNotEmpty().doesNotHaveDuplicates().allSatisfy(habit -> {
            assertThat(Habit.parse(habit.text())).isEqualTo(habit);
            assertThat(habit instanceof TwoPart parts ? List.of(parts.then(), parts.otherwise()) : List.of(habit))
                    .noneMatch(ButtonStep.class::isInstance);
        });
    }

    @Test
    void anUnknownHabitIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Habit.parse("WELL"))
                .withMessageContaining("WELL");
    }

    @ParameterizedTest
    @EnumSource
    void aSolverCracksEveryHabitOfAKind(HabitKind kind) {
        assertThat(kind.habits().stream().flatMap(habit -> SecretHabit.allWith(habit).stream()))
                .allMatch(secret ->
                        FiveInARow.crackedIn(secret.playedBy(Solver::next)).isPresent());
    }
}
