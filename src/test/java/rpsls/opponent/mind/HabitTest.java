package rpsls.opponent.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rpsls.rules.Weapon.ROCK;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import rpsls.opponent.Habit;
import rpsls.rules.Round;
import rpsls.rules.Variant;

class HabitTest {

    @Property(seed = "1")
    void aHabitIsFollowedFourTimesInFiveAndPaysWhoeverKnowsIt(@ForAll Habit habit, @ForAll Variant variant) {
        Sparring.Script knowing = rounds -> rounds.isEmpty()
                ? ROCK
                : Sparring.beating(habit.after(Sparring.last(rounds), variant), variant.weapons());

        List<Round> rounds = Sparring.play(habit.create(variant, new Random(3)), knowing, 5000);

        long followed = IntStream.range(1, rounds.size())
                .filter(i -> rounds.get(i).guest() == habit.after(rounds.get(i - 1), variant))
                .count();
        assertThat(followed / 4999.0).isCloseTo(0.8, within(0.02));
        assertThat(-Sparring.edge(rounds)).isGreaterThan(0.6);
        assertThat(rounds).allMatch(round -> variant.allows(round.guest()));
    }

    @Property(seed = "2")
    void thereAreAtLeastEightHabitsAndNoTwoAreAlike(@ForAll Variant variant) {
        List<Round> rounds = variant.rounds();

        assertThat(Stream.of(Habit.values())
                        .map(habit -> rounds.stream()
                                .map(last -> habit.after(last, variant))
                                .toList()))
                .hasSizeGreaterThanOrEqualTo(8)
                .doesNotHaveDuplicates();
    }
}
