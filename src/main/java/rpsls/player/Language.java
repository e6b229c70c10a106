package rpsls.player;

import java.util.List;
import java.util.Locale;
import rpsls.rules.Slugged;

/** The languages that the game speaks. Each has a {@code messages} bundle. */
public enum Language implements Slugged {
    EN,
    DE,
    ES,
    FR;

    private final Locale locale = Locale.forLanguageTag(name());

    public Locale locale() {
        return locale;
    }

    /** The first that the game speaks of the wanted ones, whatever their region; English if there is none. */
    public static Language firstOf(List<Locale> wanted) {
        for (Locale asked : wanted) {
            for (Language language : values()) {
                if (language.locale.getLanguage().equals(asked.getLanguage())) {
                    return language;
                }
            }
        }
        return EN;
    }
}
