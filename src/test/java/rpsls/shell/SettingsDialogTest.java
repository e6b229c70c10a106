package rpsls.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SPOCK;

import com.vaadin.flow.component.html.Anchor;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import rpsls.player.ColorScheme;
import rpsls.player.Players;
import rpsls.support.ViewTest;

class SettingsDialogTest extends ViewTest {

    @Autowired
    Players players;

    @Test
    void itShowsTheVersion() {
        tap("settings");

        assertThat(text("version")).matches("RPSLS, version \\d+\\.\\d+\\.\\d+.*");
    }

    @Test
    void itLeadsToTheDevicesTheExportAndForgetMe() throws Exception {
        tap("settings");
        String devices = ((Anchor) find("settings-devices")).getHref();
        String export = ((Anchor) find("settings-export")).getHref();
        String forget = ((Anchor) find("settings-forget")).getHref();

        open(devices);
        assertThat(isShown("link-device")).isTrue();
        open(forget);
        assertThat(isShown("confirm-forget")).isTrue();
        assertThat(request(player, MockMvcRequestBuilders.get("/" + export)).getContentType())
                .startsWith("text/csv");
    }

    @Test
    void theColourSchemeIsRemembered() {
        tap("settings");

        choose("Colours", ColorScheme.DARK);

        assertThat(players.preferences(player).colorScheme()).isEqualTo(ColorScheme.DARK);
    }

    @Test
    void theChosenLanguageIsRememberedAndSpokenFromTheNextPageOn() {
        tap("settings");
        tap("language-de");

        openSessionOf(player);
        play(SPOCK, ROCK);

        assertThat(text("result")).contains("Punkt für dich!", "Spock verdampft Stein");
    }
}
