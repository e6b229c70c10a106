package rpsls.player;

import java.util.Locale;
import java.util.Optional;
import rpsls.storage.Row;

/**
 * What a player has chosen about how the game looks.
 *
 * @param language empty to follow the browser
 */
public record Preferences(ColorScheme colorScheme, Optional<Locale> language) {

    public static final Preferences DEFAULT = new Preferences(ColorScheme.SYSTEM, Optional.empty());

    static Preferences read(Row row) {
        return new Preferences(
                ColorScheme.valueOf(row.text("color_scheme")),
                row.optional("language").map(Locale::forLanguageTag));
    }
}
