package rpsls.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>Zoë</b> & \"李\"",
                "مريم",
                "O'Brien {0}",
                "अनुष्का",
                "น้ำผึ้ง",
                "🇩🇪",
                "👩‍🚀",
                "123456789012345678901234"
            })
    void isKeptAsTyped(String typed) {
        assertThat(Name.of(typed)).contains(new Name(typed));
    }

    @Test
    void countsWhatAPersonSeesAsACharacter() {
        assertThat(Name.isTooLong("👩‍🚀".repeat(24))).isFalse();
        assertThat(Name.isTooLong("e\u0308".repeat(24))).isFalse();
        assertThat(Name.isTooLong("李".repeat(25))).isTrue();
        assertThat(Name.isTooLong("e" + "\u200D".repeat(500))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "\u00A0\t", "\u200B", "\u3164", "\u2800", "...", "\u0301"})
    void withoutALetterDigitOrEmojiItIsNoName(String typed) {
        assertThat(Name.of(typed)).isEmpty();
    }

    @Test
    void losesStraySpacesAndControls() {
        String override = Character.toString(0x202E);

        assertThat(Name.of("  Amy\n\0" + override + "Lee ")).contains(new Name("Amy Lee"));
    }

    @Test
    void losesATowerOfAccents() {
        assertThat(Name.of("Zo" + "\u0308".repeat(40) + "e")).contains(new Name("Zo" + "\u0308".repeat(4) + "e"));
    }

    @ParameterizedTest
    @CsvSource({
        "Ben,B\u0435n,true",
        "Ben,\u0412en,true",
        "Ian,lan,true",
        "Zoë,zoe,true",
        "A my,Amy,true",
        "Ben,Bea,false",
        "李,王,false",
        "🦎,🖖,false"
    })
    void isComparedByItsLook(String one, String other, boolean alike) {
        assertThat(Looks.areAlike(one, other)).isEqualTo(alike);
    }
}
