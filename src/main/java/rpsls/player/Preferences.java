package rpsls.player;

import java.util.Optional;

/**
 * What a player has chosen about how the game looks.
 *
 * @param language empty to follow the browser
 */
public record Preferences(ColorScheme colorScheme, Optional<Language> language) {

    public static final Preferences DEFAULT = new Preferences(ColorScheme.SYSTEM, Optional.empty());
}
