package rpsls.text;

import com.ibm.icu.text.MessageFormat;
import java.text.Bidi;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Reads the {@code messages} bundles, whose entries are in ICU's message format. Spring's {@code MessageSource} knows
 * only the JDK's, which has no plurals.
 */
@Component
public class Texts {

    /** Falls back to English, and never to the server's own language. */
    private static final Control LOOKUP = Control.getNoFallbackControl(Control.FORMAT_PROPERTIES);

    private record Entry(Locale language, String key) {}

    private final Map<Entry, MessageFormat> formats = new ConcurrentHashMap<>();

    public String say(Locale language, String key, Object... arguments) {
        MessageFormat format = formats.computeIfAbsent(new Entry(language, key), Texts::parse);
        Object[] inserted = Languages.isRightToLeft(language)
                ? Stream.of(arguments).map(Texts::keptLeftToRight).toArray()
                : arguments;
        // A MessageFormat is not safe for two threads at once.
        synchronized (format) {
            return format.format(inserted);
        }
    }

    /** Fences off a Latin name, a code or an address, whose parts a right-to-left sentence would otherwise reorder. */
    private static Object keptLeftToRight(Object argument) {
        return argument instanceof String text && !Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                ? "\u2066" + text + "\u2069"
                : argument;
    }

    private static MessageFormat parse(Entry entry) {
        ResourceBundle bundle = ResourceBundle.getBundle("messages", entry.language(), LOOKUP);
        return new MessageFormat(bundle.getString(entry.key()), entry.language());
    }
}
