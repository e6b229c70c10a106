package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import rpsls.support.GameServer;
import rpsls.support.Programs;
import rpsls.support.ReleasedData;

/** The base of journeys: a real Chromium, and one packaged jar, started on a data folder that a release made. */
abstract class BrowserTest {

    /** A name for loopback that the browser, unlike localhost, does not treat as secure. */
    static final String INSECURE_HOST = "rpsls.test";

    /** With no graphics card, an emulated one is far slower than drawing without. */
    private static final List<String> FLAGS =
            List.of("--disable-gpu", "--host-resolver-rules=MAP " + INSECURE_HOST + " 127.0.0.1");

    private static Path chromium;
    private static Browser browser;
    private static GameServer shared;

    private final List<BrowserContext> contexts = new ArrayList<>();

    private final List<String> violations = new ArrayList<>();

    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            chromium = findChromium("chromium", "chromium-browser", "google-chrome");
            // The shell opens a page in half the time, but has no profiles.
            Path quickest = findChromium("chromium-headless-shell", chromium.toString());
            browser = Playwright.create(
                            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(quickest)
                            .setArgs(FLAGS));
        }
    }

    private static Path findChromium(String... names) {
        return Programs.require(
                "The browser tests need Chromium: install it (apt install chromium), or set CHROMIUM to its path.",
                Optional.ofNullable(System.getenv("CHROMIUM")).map(Stream::of).orElse(Stream.of(names)));
    }

    @AfterEach
    void closeContexts() {
        contexts.forEach(BrowserContext::close);
        assertThat(violations).isEmpty();
    }

    static GameServer server() {
        if (shared == null) {
            shared = new GameServer().on(ReleasedData.dataFolder()).start();
        }
        return shared;
    }

    /** A browser profile of its own, and so a new player. */
    BrowserContext newPlayer(NewContextOptions options) {
        BrowserContext context = browser.newContext(options);
        context.setDefaultTimeout(30_000);
        context.addInitScript(Tab.MOVABLE_CLOCK);
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                violations.add(message.text());
            }
        });
        contexts.add(context);
        return context;
    }

    BrowserContext newPlayer() {
        return newPlayer(new NewContextOptions().setViewportSize(1280, 800).setLocale("en-GB"));
    }

    Tab visit(String address) {
        return Tab.open(newPlayer(), server().url() + address);
    }

    /** A browser that starts from the settings in a profile folder. */
    BrowserContext playerWithProfile(Path profile) {
        BrowserContext context = browser.browserType()
                .launchPersistentContext(
                        profile,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(chromium)
                                .setArgs(FLAGS));
        context.addInitScript(Tab.MOVABLE_CLOCK);
        contexts.add(context);
        return context;
    }
}
