package rpsls.server;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.env.MockEnvironment;
import rpsls.storage.StartupProblem;

class SettingsCheckTest {
    @ParameterizedTest
    @CsvSource({
        "rpsls.public-url, play.example.org",
        "rpsls.public-url, https://",
        "rpsls.public-url, ftp://example.org",
        "rpsls.public-url, https://example.org/?a=b",
        "rpsls.public-url, https://play example.org",
        "rpsls.public-url, https://me@example.org",
        "rpsls.imprint-url, example.org/imprint",
        "rpsls.imprint-url, mailto:me@example.org",
        "rpsls.privacy-url, /privacy",
        "rpsls.privacy-url, javascript:history.back()",
        "rpsls.metrics, maybe",
        "server.port, 80800",
        "server.port, http",
        "server.servlet.context-path, rpsls",
        "server.tomcat.remoteip.internal-proxies, *"
    })
    void aWrongSettingIsNamed(String setting, String value) {
        assertThatThrownBy(() -> SettingsCheck.check(new MockEnvironment().withProperty(setting, value)))
                .isInstanceOf(StartupProblem.class)
                .hasMessageContainingAll(setting, value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " https://play.example.org/ ",
                "HTTP://192.168.1.4:8080/rpsls",
                "https://spiel.müller.example"
            })
    void anOrdinaryPublicAddressIsTaken(String value) {
        assertThatNoException()
                .isThrownBy(() -> SettingsCheck.check(new MockEnvironment().withProperty("rpsls.public-url", value)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpsls.imprint-url", "rpsls.privacy-url"})
    void aLegalAddressMayHaveAQueryAndAFragment(String setting) {
        MockEnvironment settings = new MockEnvironment().withProperty(setting, "https://example.org/@me?page=2#legal");

        assertThatNoException().isThrownBy(() -> SettingsCheck.check(settings));
    }
}
