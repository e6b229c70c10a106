package rpsls.shell;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServletRequest;
import java.util.Locale;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import rpsls.player.ColorScheme;
import rpsls.player.Players;
import rpsls.player.Preferences;
import rpsls.text.Languages;

/** How a page is to look, from what its player has chosen and what their browser asks for. */
@Component
class PagePreferences {
    record Look(Locale language, ColorScheme scheme) {}

    private final Players players;
    private final Languages languages;

    PagePreferences(Players players, Languages languages) {
        this.players = players;
        this.languages = languages;
    }

    Look of(VaadinRequest request) {
        Preferences chosen = stored(request);
        return new Look(languages.pick(chosen.language(), (VaadinServletRequest) request), chosen.colorScheme());
    }

    private Preferences stored(VaadinRequest request) {
        try {
            return SessionPlayer.of(request).map(players::preferences).orElse(Preferences.DEFAULT);
        } catch (DataAccessException forTheViewToTell) {
            return Preferences.DEFAULT;
        }
    }
}
