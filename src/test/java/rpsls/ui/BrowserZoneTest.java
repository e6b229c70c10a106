package rpsls.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rpsls.support.ViewTest;

class BrowserZoneTest extends ViewTest {

    @ParameterizedTest
    @CsvSource({
        "345, Asia/Kathmandu, +05:45, Asia/Kathmandu",
        "-180, America/Not_Yet_Known, -03:00, -03:00",
        "9999, undefined, +14:00, +14:00",
        "NaN, '', Z, Z"
    })
    void theZoneIsWhatTheBrowserSaysAsFarAsThatCanBe(String minutes, String name, ZoneOffset offset, ZoneId zone) {
        sendHeader("Rpsls-Utc-Offset", minutes);
        sendHeader("Rpsls-Time-Zone", name);

        assertThat(BrowserZone.offset()).isEqualTo(offset);
        assertThat(BrowserZone.named()).isEqualTo(zone);
    }
}
