package rpsls.text;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.util.ULocale;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Locale.LanguageRange;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Finds the languages from the bundles, and picks among them. */
@Component
public class Languages {

    private final List<Locale> all;

    public Languages() throws IOException {
        Stream<Locale> translations = Stream.of(
                        new PathMatchingResourcePatternResolver().getResources("classpath*:messages_*.properties"))
                .map(bundle -> requireNonNull(bundle.getFilename()).replaceAll("^messages_|\\.properties$", ""))
                .sorted()
                .map(StringUtils::parseLocale);
        all = Stream.concat(Stream.of(Locale.ENGLISH), translations).toList();
    }

    /** English comes first. */
    public List<Locale> all() {
        return all;
    }

    public static boolean isRightToLeft(Locale language) {
        return ULocale.forLocale(language).isRightToLeft();
    }

    /** The value of HTML's {@code dir} attribute. */
    public static String direction(Locale language) {
        return isRightToLeft(language) ? "rtl" : "ltr";
    }

    /** The chosen language if there is one, and otherwise the browser's. */
    public Locale pick(Optional<Locale> chosen, HttpServletRequest request) {
        // Without the header, the servlet container would offer the server's own locale as the browser's.
        List<Locale> browsers = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? List.of()
                : Collections.list(request.getLocales());
        return Stream.concat(chosen.stream(), browsers.stream())
                .flatMap(wanted -> closestTo(wanted).stream())
                .findFirst()
                .orElse(Locale.ENGLISH);
    }

    /** Another region's bundle serves where the wanted region has none. */
    private Optional<Locale> closestTo(Locale wanted) {
        return Optional.ofNullable(Locale.lookup(List.of(new LanguageRange(wanted.toLanguageTag())), all))
                .or(() -> all.stream()
                        .filter(spoken -> spoken.getLanguage().equals(wanted.getLanguage()))
                        .findFirst());
    }
}
