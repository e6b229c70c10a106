package rpsls.devices;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.devices.DevicesDriver.browserOf;

import com.vaadin.flow.component.dialog.Dialog;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.util.ReflectionTestUtils;
import rpsls.player.Browsers;
import rpsls.player.PlayerId;
import rpsls.support.HistoryTest;
import rpsls.ui.CheckedField;

/** Signing the others out, coming back by a link, and pasting one, as a player does them. */
class DevicesCardTest extends HistoryTest {
    @Autowired
    Devices devices;

    @Autowired
    Browsers browsers;

    private final PlayerId phone = newPlayer();

    @Test
    void signingTheOthersOutAsksFirstAndCancellingChangesNothing() {
        LinkToken saved = devices.newRecoveryToken(browserOf(player));
        devices.accept(saved, browserOf(phone));
        open("stats");

        tap("sign-out-others");
        assertThat(visibleText(_get(Dialog.class).getElement())).contains("stop working, a saved recovery link too");
        tap("decline");

        assertThat(devices.owner(saved)).contains(player);
        assertThat(browsers.playerOf(browserOf(phone))).isEqualTo(player);

        tap("sign-out-others");
        tap("confirm");

        assertThat(devices.owner(saved)).isEmpty();
        assertThat(browsers.playerOf(browserOf(phone))).isNotEqualTo(player);
    }

    @Test
    void someoneWhoComesBackByTheRecoveryLinkIsToldWhenTheirOldBrowserWasLastUsed() {
        LinkToken saved = devices.newRecoveryToken(browserOf(player));
        String thatDay = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(Locale.ENGLISH)
                .format(clock.instant().atZone(ZoneOffset.UTC));
        clock.advance(Duration.ofDays(40));
        devices.accept(saved, browserOf(phone));

        openSessionOf(player, browserOf(phone));
        open("stats");

        assertThat(text("other-browsers"))
                .startsWith("Another browser of yours, last used " + thatDay)
                .containsOnlyOnce("Another");
    }

    @Test
    void aPageThatWasOpenWhenItsBrowserWasSignedOutCanNeitherLetItInAgainNorSignTheOwnerOut() {
        devices.accept(devices.newToken(browserOf(player)), browserOf(phone));
        openSessionOf(player, browserOf(phone));
        open("stats");
        devices.signOutOthers(browserOf(player));

        tap("make-recovery-link");
        LinkToken made = LinkToken.in(text("recovery-link")).orElseThrow();
        assertThat(devices.owner(made)).contains(phone);
        _get(Dialog.class).close();
        tap("sign-out-others");
        tap("confirm");

        assertThat(browsers.playerOf(browserOf(player))).isEqualTo(player);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.org/device#HEADTAIL",
                "https://example.org/rpsls/device/HEADTAIL",
                "  My link: <example.org/DEVICE/#HEADTAIL>. Keep it safe ",
                "https://example.org/device#HEAD \u200BTAIL",
                "https://mail.example/?url=https%3A%2F%2Fexample.org%2Fdevice%23HEADTAIL&sure=100%",
                " HEADTAIL."
            })
    void aLinkCanBePasted(String form) {
        String token = devices.newRecoveryToken(browserOf(player)).text();
        openSessionOf(phone);

        paste(form.replace("HEAD", token.substring(0, 9).toUpperCase(Locale.ROOT))
                .replace("TAIL", token.substring(9)));
        assertThat(browsers.playerOf(browserOf(phone))).isEqualTo(phone);
        tap("confirm-device");

        assertThat(browsers.playerOf(browserOf(phone))).isEqualTo(player);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "https://example.org/device#cut0short", "https://example.org/duel/0123456789abcdefghjk"})
    void whatIsNoSuchLinkIsSaidToBeNone(String text) {
        paste(text);

        assertThat(_get(CheckedField.class).isInvalid()).isTrue();
    }

    @Test
    void aPastedLinkThatIsSpentSaysSo() {
        paste("https://example.org/device#" + "a".repeat(26));

        assertThat(pageText()).contains("This link no longer works");
    }

    private static void paste(String text) {
        open("device");
        ReflectionTestUtils.invokeMethod(
                _get(DeviceView.class), "use", ""); // The browser says that it has no fragment.
        _setValue(_get(CheckedField.class), text);
        tap("use-link");
    }
}
