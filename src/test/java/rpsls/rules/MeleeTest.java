package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.apache.commons.math3.stat.inference.ChiSquareTest;

class MeleeTest {
    @Property(seed = "1")
    void aRoundNeverRemovesEveryone(@ForAll @Size(min = 1, max = 100) List<Weapon> thrown, @ForAll Melee.Goal goal) {
        assertThat(thrown).anyMatch(weapon -> Melee.of(thrown).keeps(weapon, goal));
    }

    @Property(seed = "1")
    void eachPlayerMeetsEveryOtherByTheOneRule(@ForAll @Size(min = 2, max = 30) List<Weapon> thrown) {
        assertThat(thrown).allSatisfy(own -> {
            int net = thrown.stream()
                    .mapToInt(other -> own.against(other).points())
                    .sum();
            assertThat(Melee.of(thrown).keeps(own, Melee.Goal.WINNER)).isEqualTo(net >= 0);
            assertThat(Melee.of(thrown).keeps(own, Melee.Goal.LOSER)).isEqualTo(net <= 0);
        });
    }

    @Property
    void twoPlayersMakeTheOrdinaryGame(@ForAll Weapon one, @ForAll Weapon other) {
        Melee round = Melee.of(List.of(one, other));

        assertThat(round.keeps(one, Melee.Goal.WINNER)).isEqualTo(one.against(other) != Outcome.LOSS);
        assertThat(round.keeps(one, Melee.Goal.LOSER)).isEqualTo(one.against(other) != Outcome.WIN);
    }

    @Property
    void noSeatIsFavoured(@ForAll Variant variant, @ForAll Melee.Goal goal) {
        Random random = new Random(1);
        long[] picked = new long[8];
        for (int game = 0; game < 4000; game++) {
            List<Integer> left = IntStream.range(0, picked.length).boxed().toList();
            while (left.size() > 1) {
                Map<Integer, Weapon> thrown = left.stream()
                        .collect(Collectors.toMap(seat -> seat, seat -> variant.at(random.nextInt(variant.size()))));
                Melee round = Melee.of(thrown.values());
                left = left.stream()
                        .filter(seat -> round.keeps(thrown.get(seat), goal))
                        .toList();
            }
            picked[left.get(0)]++;
        }

        assertThat(new ChiSquareTest().chiSquareTest(new double[] {1, 1, 1, 1, 1, 1, 1, 1}, picked))
                .isGreaterThan(0.001);
    }
}
