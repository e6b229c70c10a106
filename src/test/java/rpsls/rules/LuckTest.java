package rpsls.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuckTest {

    @ParameterizedTest
    @CsvSource({
        "6, TEN_ROUNDS, LIZARD_SPOCK, 0.0247",
        "5, TEN_ROUNDS, CLASSIC, 0.0397",
        "2, FIRST_TO_3, LIZARD_SPOCK, 0.3125",
        "2, FIRST_TO_3, CLASSIC, 0.3125",
        "5, FIRST_TO_5, CLASSIC, 0.03125",
        "-10, TEN_ROUNDS, CLASSIC, 1"
    })
    void givesTheChanceOfAMarginAtLeastThatGood(int margin, Format format, Variant variant, double chance) {
        assertThat(Luck.ofAtLeast(margin, format, variant)).hasValueCloseTo(chance, within(0.00005));
    }

    @Test
    void anEndlessMatchHasNoFigure() {
        assertThat(Luck.ofAtLeast(3, Format.ENDLESS, Variant.CLASSIC)).isEmpty();
    }
}
