package rpsls.ui;

import com.vaadin.flow.component.UI;
import java.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import rpsls.player.Language;
import rpsls.rules.Score;
import rpsls.rules.Seat;
import rpsls.rules.Weapon;

/** The game's text in one language. Every entry of the bundle is a {@link MessageFormat} pattern. */
public final class Words {

    private static final Map<Language, Words> LOADED = new ConcurrentHashMap<>();

    private final Map<String, MessageFormat> formats = new HashMap<>();

    /** The texts that take no arguments, which are most. */
    private final Map<String, String> plain = new HashMap<>();

    private Words(Locale locale) {
        ResourceBundle bundle = ResourceBundle.getBundle(
                "messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        for (String key : bundle.keySet()) {
            MessageFormat format = new MessageFormat(bundle.getString(key), locale);
            if (format.getFormats().length == 0) {
                plain.put(key, format.format(new Object[0]));
            } else {
                formats.put(key, format);
            }
        }
    }

    static Words in(Language language) {
        return LOADED.computeIfAbsent(language, key -> new Words(key.locale()));
    }

    static Words in(Locale locale) {
        return in(Language.firstOf(List.of(locale)));
    }

    /** The language of the page being built. */
    public static Words current() {
        return in(UI.getCurrent().getLocale());
    }

    public static String say(String key, Object... arguments) {
        return current().get(key, arguments);
    }

    /** A score as one seat sees it, its own wins first. */
    public static String score(Score score, Seat seat) {
        return say("board.score", score.wins(seat), score.wins(seat.other()));
    }

    public static String name(Weapon weapon) {
        return say("weapon." + weapon.slug());
    }

    public String get(String key, Object... arguments) {
        String text = plain.get(key);
        if (text != null) {
            return text;
        }
        MessageFormat format = formats.get(key);
        if (format == null) {
            throw new MissingResourceException("No text for " + key, "messages", key);
        }
        synchronized (format) {
            return format.format(arguments);
        }
    }
}
