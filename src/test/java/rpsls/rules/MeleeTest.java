package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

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
}
