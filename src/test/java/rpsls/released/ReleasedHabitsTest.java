package rpsls.released;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Seat.GUEST;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;
import rpsls.board.HabitWords;
import rpsls.match.MatchHistory;
import rpsls.match.MatchId;
import rpsls.match.StoredRound;
import rpsls.opponent.habit.Habit;
import rpsls.opponent.habit.SecretHabit;
import rpsls.rules.Outcome;
import rpsls.rules.Round;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** The habits that version 2 stored still play as they did, and are still told. */
@ContextConfiguration(initializers = SchemaTwelveTest.OnItsData.class)
@TestPropertySource(properties = "spring.flyway.locations=classpath:db/migration,classpath:released/v12/every-habit")
class ReleasedHabitsTest extends ReleasedDataTest {

    /** The Creature's habits as version 2 played them. */
    enum Released {
        CYCLES,
        CYCLES_BACKWARDS,
        REPEATS,
        COPIES_YOU,
        BEATS_YOUR_LAST,
        LOSES_TO_YOUR_LAST,
        STAYS_AFTER_A_WIN,
        STAYS_UNLESS_BEATEN,
        COPIES_WHAT_WON;

        Weapon after(Round last, Variant variant) {
            Weapon own = last.guest();
            return switch (this) {
                case CYCLES -> variant.along(own, 1);
                case CYCLES_BACKWARDS -> variant.along(own, -1);
                case REPEATS -> own;
                case COPIES_YOU -> last.host();
                case BEATS_YOUR_LAST -> variant.at(last.host().position() + 1);
                case LOSES_TO_YOUR_LAST -> variant.at(last.host().position() - 1);
                case STAYS_AFTER_A_WIN -> last.outcome(GUEST) == Outcome.WIN ? own : variant.along(own, 1);
                case STAYS_UNLESS_BEATEN -> last.outcome(GUEST) == Outcome.LOSS ? variant.along(own, -1) : own;
                case COPIES_WHAT_WON -> last.winner();
            };
        }
    }

    ReleasedHabitsTest() {
        super(12);
    }

    @ParameterizedTest
    @EnumSource
    void aCreatureAnswersEveryRoundAsItDid(Released released) {
        Habit habit = Habit.parse(jdbc.sql("select habit from matches where id = ?")
                .param(released.name())
                .query(String.class)
                .single());

        for (Variant variant : Variant.values()) {
            assertThat(variant.rounds())
                    .allSatisfy(last ->
                            assertThat(habit.after(List.of(last), variant)).contains(released.after(last, variant)));
        }
        assertThat(HabitWords.sentence(habit)).matches("(After it|It) [^{}]+\\.");
    }

    @Test
    void aPuzzleGivesEveryStoredTryTheAnswersThatItGot(@Autowired MatchHistory history) {
        List<Map<String, Object>> tries = jdbc.sql(
                        "select t.match_id, p.habit, p.opening from puzzle_tries t join puzzles p on p.day = t.day")
                .query()
                .listOfRows();

        assertThat(tries).hasSizeGreaterThan(5).allSatisfy(row -> {
            SecretHabit secret = new SecretHabit(
                    Habit.parse((String) row.get("habit")), Weapon.valueOf((String) row.get("opening")));
            List<Round> played = history.rounds(new MatchId((String) row.get("match_id")), 1, 15).stream()
                    .map(StoredRound::round)
                    .toList();
            for (int i = 0; i < played.size(); i++) {
                assertThat(secret.after(played.subList(0, i)))
                        .isEqualTo(played.get(i).guest());
            }
            assertThat(HabitWords.sentence(secret.habit())).matches("(After it|It) [^{}]+\\.");
        });
    }
}
