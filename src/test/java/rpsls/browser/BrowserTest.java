package rpsls.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import rpsls.support.Chromium;
import rpsls.support.GameServer;
import rpsls.support.ReleasedData;
import rpsls.support.Robot;
import rpsls.support.Scratch;

/** The base of journeys: a real Chromium, and one packaged jar, started on a data folder that a release made. */
abstract class BrowserTest {

    private static Browser browser;
    private static GameServer shared;

    private final List<BrowserContext> contexts = new ArrayList<>();

    private final List<String> violations = new ArrayList<>();

    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            browser = Chromium.launch(Chromium.driver());
        }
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

    /** The browser of a player whom a robot has brought to some point. */
    BrowserContext browserOf(Robot robot) {
        BrowserContext player = newPlayer();
        player.addCookies(cookiesOf(robot));
        return player;
    }

    static List<Cookie> cookiesOf(Robot robot) {
        return List.of(new Cookie("rpsls_player", Robot.first("rpsls_player=(\\w+)", robot.cookieHeader()))
                .setUrl(server().url()));
    }

    Tab visit(String address) {
        return Tab.open(newPlayer(), server().url() + address);
    }

    /** A browser with a profile of its own, whose settings are given as JSON. */
    BrowserContext playerWithProfile(String preferences) throws IOException {
        Path profile = Scratch.folder("profile");
        Files.writeString(Files.createDirectory(profile.resolve("Default")).resolve("Preferences"), preferences);
        BrowserContext context = browser.browserType()
                .launchPersistentContext(
                        profile,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(Chromium.whole())
                                .setArgs(Chromium.FLAGS));
        context.addInitScript(Tab.MOVABLE_CLOCK);
        contexts.add(context);
        return context;
    }
}
