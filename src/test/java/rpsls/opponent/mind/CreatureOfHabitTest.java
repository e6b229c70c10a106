package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rpsls.rules.Weapon.ROCK;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import rpsls.opponent.CreatureOfHabit;
import rpsls.opponent.Crowd;
import rpsls.opponent.OpponentKind;
import rpsls.opponent.habit.Habit;
import rpsls.rules.Round;
import rpsls.rules.Variant;

class CreatureOfHabitTest {

    @Provide
    Arbitrary<Habit> habits() {
        return Arbitraries.of(CreatureOfHabit.HABITS);
    }

    @Property(seed = "1")
    void aHabitIsFollowedFourTimesInFiveAndPaysWhoeverKnowsIt(@ForAll("habits") Habit habit, @ForAll Variant variant) {
        Sparring.Script knowing = rounds -> rounds.isEmpty()
                ? ROCK
                : Sparring.beating(habit.after(rounds, variant).orElseThrow(), variant.weapons());

        List<Round> rounds = Sparring.play(
                OpponentKind.HABIT.restore(variant, new Random(3), new Crowd(variant), habit.text(), List.of()),
                knowing,
                5000);

        long followed = IntStream.rangeClosed(2, rounds.size())
                .filter(round -> habit.isShownBy(round, rounds, variant))
                .count();
        assertThat(followed / 4999.0).isCloseTo(0.8, within(0.02));
        assertThat(-Sparring.edge(rounds)).isGreaterThan(0.6);
        assertThat(rounds).allMatch(round -> variant.allows(round.guest()));
    }

    @Property(seed = "2")
    void thereAreAtLeastEightHabitsAndNoTwoAreAlike(@ForAll Variant variant) {
        List<Round> rounds = variant.rounds();

        assertThat(CreatureOfHabit.HABITS.stream()
                        .map(habit -> rounds.stream()
                                .map(last -> habit.after(List.of(last), variant))
                                .toList()))
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates();
    }
}
