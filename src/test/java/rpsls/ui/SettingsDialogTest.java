package rpsls.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;
import static rpsls.rules.Weapon.SPOCK;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.player.ColorScheme;
import rpsls.player.Language;
import rpsls.player.Players;

class SettingsDialogTest extends ViewTest {

    @Autowired
    Players players;

    @Test
    void theColourSchemeIsRemembered() {
        tap("settings");

        choose("Colours", ColorScheme.DARK);

        assertThat(players.preferences(player).colorScheme()).isEqualTo(ColorScheme.DARK);
    }

    @Test
    void theChosenLanguageIsRememberedAndSpokenFromTheNextPageOn() {
        tap("settings");
        choose("Language", Optional.of(Language.DE));

        openSessionOf(player);
        play(SPOCK, ROCK);

        assertThat(text("result")).contains("Du gewinnst die Runde", "Spock verdampft Stein");
    }
}
