package rpsls.benchmark;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.rules.Weapon;
import rpsls.support.Chromium;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** How soon a link shows its first screen on a slow phone with a cold cache, and how soon that is live. */
final class FirstSight {
    private static final int TURNS = 3;
    private static final String SLOW_LINK =
            "{offline: false, latency: 150, downloadThroughput: 200000, uploadThroughput: 94000}";

    /** A frame is painted only once the stylesheet is there. */
    private static final String WATCH = """
            window.times = {};
            (function look() {
              const shown = selector => document.querySelector(selector)?.getBoundingClientRect().height > 0;
              requestAnimationFrame(() => {
                if (shown('[data-id=%1$s], #%1$s')) times.visible ??= performance.now();
                if (shown('#%1$s')) times.live = performance.now(); else look();
              });
            })()""";

    /** The part is the id of something that only this screen has. */
    private record Link(String name, String url, String part) {}

    private record Sight(double visible, double live, int requests, int bytes) {}

    private FirstSight() {}

    static void measure() {
        try (GameServer released = Benchmark.server(ReleasedJar.build()).start();
                GameServer game = Benchmark.server(GameServer.JAR).start();
                Playwright driver = Chromium.driver()) {
            Browser browser = Chromium.launch(driver);
            Map<Link, List<Sight>> sights = new LinkedHashMap<>();
            Link baseline = new Link("the released board", released.url(), "spock");
            Stream.concat(Stream.of(baseline), links(game)).forEach(link -> sights.put(link, new ArrayList<>()));
            sights.keySet().forEach(link -> open(browser, link, false));
            IntStream.range(0, TURNS)
                    .forEach(turn -> sights.forEach((link, seen) -> seen.add(open(browser, link, true))));
            Sight before = median(sights.get(baseline));
            sights.forEach((link, seen) -> {
                Sight now = median(seen);
                Benchmark.report(
                        "First sight of %s: visible in %.2f of the released board's time (%.2f s), live in %.2f (%.2f s); %d requests, %d KB",
                        link.name,
                        now.visible / before.visible,
                        now.visible / 1000,
                        now.live / before.live,
                        now.live / 1000,
                        now.requests,
                        now.bytes / 1000);
            });
        }
    }

    private static Stream<Link> links(GameServer game) {
        try (Wire wire = new Wire(game.port())) {
            Robot host = new Robot();
            host.open(wire, "", "");
            host.play(wire, Weapon.ROCK);
            String result = "matches/" + host.matchId();
            host.open(wire, "duel", "");
            host.press(wire, "create-invite");
            String invite = "duel/" + host.matchId();
            String room = Seating.room(wire, host, "");
            return Stream.of(
                    new Link("the board", game.url(), "spock"),
                    new Link("an invite", game.url() + invite, "join"),
                    new Link("a room", game.url() + room, "join"),
                    new Link("a result", game.url() + result, "beat"),
                    new Link("the puzzle", game.url() + "daily", "spock"));
        }
    }

    private static Sight open(Browser browser, Link link, boolean slowly) {
        try (BrowserContext phone = browser.newContext(new NewContextOptions().setViewportSize(360, 640))) {

            phone.addInitScript(WATCH.formatted(link.part));
            Page page = phone.newPage();
            if (slowly) {
                CDPSession tools = phone.newCDPSession(page);
                tools.send("Network.enable");
                tools.send(
                        "Network.emulateNetworkConditions",
                        JsonParser.parseString(SLOW_LINK).getAsJsonObject());
            }
            page.navigate(link.url);
            page.waitForFunction("times.live");
            page.waitForTimeout(slowly ? 500 : 0);
            List<Integer> sizes = Chromium.downloads(page).values().stream().toList();
            return new Sight(
                    ((Number) page.evaluate("times.visible")).doubleValue(),
                    ((Number) page.evaluate("times.live")).doubleValue(),
                    sizes.size(),
                    sizes.stream().mapToInt(Integer::intValue).sum());
        }
    }

    private static Sight median(List<Sight> seen) {
        return new Sight(
                Median.of(seen.stream().mapToDouble(Sight::visible).toArray()),
                Median.of(seen.stream().mapToDouble(Sight::live).toArray()),
                seen.get(0).requests,
                seen.get(0).bytes);
    }
}
