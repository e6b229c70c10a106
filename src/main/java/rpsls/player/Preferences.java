package rpsls.player;

import java.util.Locale;
import java.util.Optional;

/**
 * What a player has chosen about how the game looks.
 *
 * @param language empty to follow the browser
 */
public record Preferences(ColorScheme colorScheme, Optional<Locale> language) {

    public static final Preferences DEFAULT = new Preferences(ColorScheme.SYSTEM, Optional.empty());
}
