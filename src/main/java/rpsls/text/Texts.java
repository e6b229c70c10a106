package rpsls.text;

import com.ibm.icu.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.concurrent.ConcurrentHashMap;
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
        // A MessageFormat is not safe for two threads at once.
        synchronized (format) {
            return format.format(arguments);
        }
    }

    private static MessageFormat parse(Entry entry) {
        ResourceBundle bundle = ResourceBundle.getBundle("messages", entry.language(), LOOKUP);
        return new MessageFormat(bundle.getString(entry.key()), entry.language());
    }
}
