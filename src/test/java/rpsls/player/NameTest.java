package rpsls.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameTest {

    @ParameterizedTest
    @ValueSource(strings = {"<b>Zoë</b> & \"李\"", "مريم", "O'Brien {0}", "अनुष्का", "123456789012345678901234"})
    void isKeptAsTyped(String typed) {
        assertThat(Name.of(typed)).contains(new Name(typed));
    }

    @Test
    void countsWhatAPersonSeesAsACharacter() {
        assertThat(Name.isTooLong("👩‍🚀".repeat(24))).isFalse();
        assertThat(Name.isTooLong("e\u0308".repeat(24))).isFalse();
        assertThat(Name.isTooLong("李".repeat(25))).isTrue();
        assertThat(Name.isTooLong("e" + "\u0308".repeat(500))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "\u00A0\t", "\u200B"})
    void spacesAloneAreNoName(String typed) {
        assertThat(Name.of(typed)).isEmpty();
    }

    @Test
    void losesStraySpacesAndControls() {
        String override = Character.toString(0x202E);

        assertThat(Name.of("  Amy\n\0" + override + "Lee ")).contains(new Name("Amy Lee"));
    }
}
