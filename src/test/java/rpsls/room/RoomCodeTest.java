package rpsls.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomCodeTest {

    @Test
    void newCodesSpellNothingEvenWithDigitsForLettersOrWithoutVowels() {
        Random random = new Random(1);
        Pattern word = Pattern.compile("[AEIOUY0134]|KKK|XXX|FCK|FKN|CNT|CN7|DCK|WTF|N9R|HH");

        List<String> codes = Stream.generate(() -> RoomCode.random(random).text())
                .limit(200_000)
                .toList();

        assertThat(codes.stream().filter(word.asPredicate())).isEmpty();
        assertThat(codes.stream().distinct().count()).as("from millions").isGreaterThan(196_000);
    }

    @Test
    void aCodeIsFoundWhateverDigitsTheKeyboardHas() {
        assertThat(RoomCode.in("cd٧ f۹７")).isEqualTo(new RoomCode("CD7F97"));
    }
}
