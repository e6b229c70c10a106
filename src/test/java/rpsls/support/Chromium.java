package rpsls.support;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Debian's Chromium, driven by Playwright. */
public final class Chromium {
    /** A name for loopback that the browser, unlike localhost, does not treat as secure. */
    public static final String INSECURE_HOST = "rpsls.test";

    /** With no graphics card, an emulated one is far slower than drawing without. */
    public static final List<String> FLAGS =
            List.of("--disable-gpu", "--host-resolver-rules=MAP " + INSECURE_HOST + " 127.0.0.1");

    private Chromium() {}

    public static Playwright driver() {
        return Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    }

    /** The shell opens a page in half the time, but has no profiles. */
    public static Browser launch(Playwright driver) {
        return driver.chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(find("chromium-headless-shell", whole().toString()))
                        .setArgs(FLAGS));
    }

    public static Path whole() {
        return find("chromium", "chromium-browser", "google-chrome");
    }

    /** The bytes that came over the network for each of a page's requests, by the browser's own count. */
    @SuppressWarnings("unchecked")
    public static Map<String, Integer> downloads(Page page) {
        return (Map<String, Integer>)
                page.evaluate(
                        "Object.fromEntries(performance.getEntries().filter(entry => entry.transferSize > 0).map((entry, index) => [`${entry.name} ${index}`, entry.transferSize]))");
    }

    private static Path find(String... names) {
        return Programs.require(
                "The browser tests need Chromium: install it (apt install chromium), or set CHROMIUM to its path.",
                Optional.ofNullable(System.getenv("CHROMIUM")).map(Stream::of).orElse(Stream.of(names)));
    }
}
