package rpsls.shell.page;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import rpsls.ui.Resources;

/** Vaadin's scripts. */
@SpringComponent
final class Bundle {
    static final String FILES = "META-INF/VAADIN/webapp";

    private static final String BUILD = "VAADIN/build/";
    private static final Pattern LATER_IMPORT = Pattern.compile("import\\(\"\\./([\\w-]+\\.js)\"");

    private final Map<String, List<String>> laterImports = new ConcurrentHashMap<>();

    /**
     * Left alone, the page's script would ask for the others one after another. The links lie in a template until the styles
     * have come, which would otherwise have to share a slow line with them.
     */
    void preloadIn(Document page) {
        String entry = page.expectFirst("script[type=module][src]").attr("src");
        Element links = page.head().appendElement("template").id("preloads");
        laterImports
                .computeIfAbsent(entry, Bundle::importsOf)
                .forEach(file ->
                        links.appendElement("link").attr("rel", "modulepreload").attr("href", file));
    }

    private static List<String> importsOf(String script) {
        return LATER_IMPORT
                .matcher(Resources.text(FILES + "/" + script))
                .results()
                .map(file -> BUILD + file.group(1))
                .distinct()
                .toList();
    }
}
