package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class MeleeTest {

    @Property(seed = "1")
    void eachPlayerMeetsEveryOtherByTheOneRule(@ForAll @Size(min = 2, max = 30) List<Weapon> thrown) {
        assertThat(thrown)
                .allSatisfy(own -> assertThat(Melee.of(thrown).net(own))
                        .isEqualTo(thrown.stream()
                                .mapToInt(other -> own.against(other).points())
                                .sum()));
    }

    @Property(seed = "1")
    void netsSumToZero(@ForAll @Size(min = 2, max = 100) List<Weapon> thrown) {
        assertThat(thrown.stream().mapToInt(Melee.of(thrown)::net).sum()).isZero();
    }
}
