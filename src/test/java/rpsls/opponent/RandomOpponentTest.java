package rpsls.opponent;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

class RandomOpponentTest {

    @ParameterizedTest
    @EnumSource
    void drawsEveryWeaponInPlayEvenly(Variant variant) {
        Opponent opponent = OpponentKind.RANDOM.create(variant, new Random(7), new Crowd(variant));

        Map<Weapon, Long> counts =
                Stream.generate(opponent::choose).limit(100_000).collect(groupingBy(Choice::weapon, counting()));

        assertThat(counts).containsOnlyKeys(variant.weapons());
        counts.values().forEach(count -> assertThat(count / 100_000.0).isCloseTo(1.0 / variant.size(), within(0.01)));
    }
}
