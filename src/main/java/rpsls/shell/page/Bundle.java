package rpsls.shell.page;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;
import rpsls.ui.Resources;

/** Vaadin's scripts. Their addresses change with their content, so a browser can keep them for good. */
@SpringComponent
final class Bundle implements WebMvcConfigurer {
    static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private static final String FILES = "META-INF/VAADIN/webapp/";
    private static final String BUILD = "VAADIN/build/";
    private static final Pattern LATER_IMPORT = Pattern.compile("import\\(\"\\./([\\w-]+\\.js)\"");

    private final Map<String, List<String>> laterImports = new ConcurrentHashMap<>();

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry files) {
        files.addResourceHandler("/" + BUILD + "**")
                .addResourceLocations("classpath:" + FILES + BUILD)
                .setCacheControl(FOR_GOOD)
                .resourceChain(true)
                .addResolver(new EncodedResourceResolver());
        files.addResourceHandler("/VAADIN/static/push/**")
                .addResourceLocations("classpath:META-INF/resources/VAADIN/static/push/")
                .setCacheControl(FOR_GOOD);
        files.addResourceHandler("/icons/**")
                .addResourceLocations("classpath:META-INF/resources/icons/")
                .setCacheControl(CacheControl.maxAge(Duration.ofDays(30)));
    }

    /** Left alone, the page's script would ask for the others one after another. */
    void preloadIn(Document page) {
        String entry = page.expectFirst("script[type=module][src]").attr("src");
        laterImports
                .computeIfAbsent(entry, Bundle::importsOf)
                .forEach(file -> page.head()
                        .appendElement("link")
                        .attr("rel", "modulepreload")
                        .attr("href", file));
    }

    private static List<String> importsOf(String script) {
        return LATER_IMPORT
                .matcher(Resources.text(FILES + script))
                .results()
                .map(file -> BUILD + file.group(1))
                .distinct()
                .toList();
    }
}
