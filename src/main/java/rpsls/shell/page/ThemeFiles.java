package rpsls.shell.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.springframework.util.DigestUtils;
import rpsls.ui.Icon;
import rpsls.ui.Resources;

/** The styles as one file with its icons in it, the font and the script, under an address that changes with them. */
@SpringComponent
final class ThemeFiles {
    private static final String THEME = "META-INF/VAADIN/webapp/VAADIN/static/themes/rpsls/";
    private static final String FONT = "fonts/inter-latin.woff2";

    private static final Pattern IMPORT = Pattern.compile("@import url\\('\\./(.+?)'\\);");
    private static final Pattern ICON = Pattern.compile("url\\('[./]+(line-awesome/.+?)'\\)");
    private static final Pattern COMMENT_OR_INDENT = Pattern.compile("(?sm)/\\*.*?\\*/|^ +");
    private static final Pattern ID_SELECTOR = Pattern.compile("#([a-z][\\w-]*)(?=[^{};]*\\{)");

    private final byte[] css = join().getBytes(UTF_8);
    private final byte[] font = Resources.bytes(THEME + FONT);
    private final byte[] script =
            (Resources.text("scripts/game.js") + Resources.text("scripts/sound.js")).getBytes(UTF_8);
    private final String folder = "theme/"
            + DigestUtils.md5DigestAsHex(Stream.of(css, font, script)
                    .map(DigestUtils::md5DigestAsHex)
                    .collect(joining())
                    .getBytes(UTF_8))
            + "/";

    /** Nothing is drawn until the styles are there, so they come in one request and without their comments. */
    private static String join() {
        String all = IMPORT.matcher(Resources.text(THEME + "styles.css"))
                .replaceAll(file -> Matcher.quoteReplacement(Resources.text(THEME + file.group(1))));
        all = COMMENT_OR_INDENT.matcher(all).replaceAll("");
        // A rule for an id also holds for that element's StaticCopy.
        all = ID_SELECTOR.matcher(all).replaceAll(":is(#$1,[data-id=$1])");
        return ICON.matcher(all).replaceAll(icon -> Icon.cssImage(icon.group(1)));
    }

    /** Takes the place of the theme's own link. The script comes before Vaadin's, whose requests it watches. */
    void addTo(Document page) {
        page.expectFirst("link[href$=styles.css]").attr("href", folder + "styles.css");
        page.expectFirst("script[type=module][src]")
                .before(new org.jsoup.nodes.Element("script")
                        .attr("defer", true)
                        .attr("src", folder + "game.js"));
        page.head()
                .appendElement("link")
                .attr("rel", "preload")
                .attr("as", "font")
                .attr("crossorigin", true)
                .attr("href", folder + FONT);
    }

    /** The content at a path below the game's root. Another release's theme has none. */
    Optional<byte[]> at(String path) {
        return Optional.ofNullable(
                Map.of("/" + folder + "styles.css", css, "/" + folder + "game.js", script, "/" + folder + FONT, font)
                        .get(path));
    }
}
