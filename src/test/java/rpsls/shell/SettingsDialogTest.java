package rpsls.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SPOCK;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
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

        assertThat(text("result")).contains("Du gewinnst die Runde", "Spock verdampft Stein");
    }
}
