package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static rpsls.rules.Weapon.ROCK;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.support.GameServer;
import rpsls.support.Histories;
import rpsls.support.Robot;
import rpsls.support.Wire;
import rpsls.support.Wire.Reply;

/** The fat jar itself, on its defaults, with a small heap. Crowds and floods are the benchmark's {@code fair} part. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PublicServerIT {

    private static GameServer server;

    private final Wire wire = new Wire(server.port());

    @BeforeAll
    static void start() {
        server = new GameServer(GameServer.JAR, List.of("-Xmx256m", "-XX:TieredStopAtLevel=1")).start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void hangUp() {
        wire.close();
    }

    @Test
    void aBodyOver64KbIsRefusedChunkedOrNot() {
        String large = "x".repeat(RequestLimits.MOST_BYTES + 1);

        assertThat(wire.post("/?v-r=uidl&v-uiId=0", "", large).status()).isEqualTo(413);
        assertThat(chunked(large, "").status()).isEqualTo(413);
        assertThat(chunked(large, "Content-Type: application/x-www-form-urlencoded\r\n")
                        .status())
                .isEqualTo(413);
        assertThat(chunked(large.substring(1), "").status()).isEqualTo(200);
    }

    private Reply chunked(String body, String headers) {
        return wire.send(
                "POST /?v-r=uidl&v-uiId=0",
                headers + "Transfer-Encoding: chunked\r\n",
                String.format(Locale.ROOT, "%x\r\n%s\r\n0\r\n\r\n", body.length(), body));
    }

    @Test
    void crawlersPreviewsAndMonitorsOpenNoSessionAndStoreNothing() {
        String rows =
                "select (select count(*) from players) + (select count(*) from matches) + (select count(*) from puzzles)";
        Object before = server.database().sql(rows).query().singleValue();

        for (String path : List.of("/", "/?opponent=habit", "/daily", "/duel/abc", "/room/ACDEFH", "/matches/abc")) {
            for (String method : List.of("GET ", "HEAD ")) {
                Reply reply = wire.send(method + path, "", "");
                assertThat(reply.status()).isEqualTo(200);
                assertThat(reply.headers()).doesNotContain("rpsls_session");
            }
        }

        assertThat(server.database().sql(rows).query().singleValue()).isEqualTo(before);
        assertThat(wire.get("/?v-r=init&location=", "").headers())
                .contains("rpsls_session=")
                .doesNotContain("JSESSIONID");
    }

    @Test
    void aWebsocketIsRefused() {
        String upgrade =
                "Connection: Upgrade\r\nUpgrade: WebSocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

        assertThat(wire.get("/VAADIN/push?v-r=push", upgrade).status()).isEqualTo(400);
    }

    @Test
    void pagesHaveSecurityHeadersAndForwardedHeadersFromAStrangerCountForNothing() {
        Reply page;
        try (Wire stranger = new Wire(server.port(), "127.0.0.2")) {
            page = stranger.get("/", "X-Forwarded-Proto: https\r\n");
        }

        assertThat(page.headers())
                .contains(
                        "Content-Security-Policy: default-src 'none'",
                        "X-Content-Type-Options: nosniff",
                        "Set-Cookie: rpsls_player=")
                .doesNotContain("; Secure", "Strict-Transport-Security");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//example.org/%zz",
                "/a/../../b",
                "/?v-r=init",
                "/error",
                "/VAADIN/build/missing.js",
                "/duel/%00",
                "/theme/old/styles.css"
            })
    void aBadAddressShowsNoStackTrace(String path) {
        Reply reply = wire.get(path, "");

        assertThat(reply.status()).isBetween(400, 499);
        assertThat(reply.body()).doesNotContain("Exception", "Tomcat", "at org.");
    }

    @Test
    void onlyHealthIsExposedUntilMetricsAreSwitchedOn() {
        await().until(() -> wire.get("/actuator/health/readiness", "").body().equals("{\"status\":\"UP\"}"));
        assertThat(Stream.of("", "/env", "/heapdump", "/prometheus")
                        .map(name -> wire.get("/actuator" + name, "").status()))
                .containsOnly(404);
    }

    @Test
    void aSessionPastItsTabLimitLosesItsOldestTab() {
        Robot robot = new Robot();
        IntStream.range(0, 21).forEach(tab -> robot.open(wire, "rules", ""));

        assertThat(Stream.of(0, 1).map(tab -> heartbeat(wire, robot, tab))).containsExactly(404, 200);
    }

    private static int heartbeat(Wire wire, Robot robot, int tab) {
        return wire.post("/?v-r=heartbeat&v-uiId=" + tab, robot.cookieHeader(), "")
                .status();
    }

    @ParameterizedTest
    @CsvSource({
        "https, play.example, https://play.example/",
        "http, play.example, http://play.example/",
        "https, play.example:8443, https://play.example:8443/"
    })
    void aProxyOnTheSameMachineIsBelieved(String scheme, String host, String root) {
        wire.naming(host);

        Reply page = wire.get("/rules?lang=de", "X-Forwarded-Proto: " + scheme + "\r\n");

        assertThat(page.headers().contains("; Secure")).isEqualTo(scheme.equals("https"));
        Document html = Jsoup.parse(page.body());
        assertThat(html.select("[property=og:image]").attr("content")).startsWith(root + "pictures/");
        assertThat(html.select("[property=og:url]").attr("content")).isEqualTo(root + "rules?lang=de");
        assertThat(html.select("[property=og:type]").attr("content")).isEqualTo("website");
    }

    @Test
    void theManifestAndAPictureSayWhatTheyAre() {
        assertThat(wire.get("/manifest.webmanifest", "").headers()).contains("Content-Type: application/manifest+json");
        assertThat(wire.get("/pictures/3-1-wdlww.png", "").headers()).contains("Content-Type: image/png");
    }

    @Test
    void aRequestThatIsLoggedLeavesItsCookiesOutOfTheLog() {
        Robot robot = new Robot();
        robot.open(wire, "", "");
        String cookies = robot.cookieHeader();
        int logged = server.log().length();

        wire.get("/", cookies.replace("\r\n", "; broken=\"a,b\r\n"));
        wire.get("/", cookies.replace("Cookie:", "Cookie :"));
        wire.post("/?v-r=uidl&v-uiId=0", cookies, "{not json");

        assertThat(cookies).containsPattern("rpsls_player=[0-9a-f]{64}");
        assertThat(server.log()).hasSizeGreaterThan(logged).doesNotContain(robot.cookieValues());
    }

    @Test
    @Order(Integer.MAX_VALUE) // It uses up the lines that the log has for such requests.
    void malformedBodiesGetALineInTheLogNowAndThen() {
        Robot robot = new Robot();
        robot.open(wire, "", "");
        int logged = server.log().length();

        for (int round = 0; round < 50; round++) {
            Stream.of("{not json", "[]", "{}", "{\"csrfToken\":\"x\",\"rpc\":[],\"syncId\":0,\"clientId\":0}")
                    .forEach(body -> wire.post("/?v-r=uidl&v-uiId=0", robot.cookieHeader(), body));
        }

        assertThat(server.log().substring(logged).lines()).hasSizeBetween(1, 20);
    }

    @Test
    void exportsThatAreNeverReadHoldNobodyUp() {
        Robot veteran = Histories.at(server, wire, 100_000);
        List<Wire> unread = Stream.generate(
                        () -> new Wire(server.port()).abandon("/stats/export", veteran.cookieHeader()))
                .limit(205)
                .toList();

        await().until(() ->
                wire.send("HEAD /stats/export", veteran.cookieHeader(), "").status() == 429);

        // While the rest are still being refused, the browser is past its limit on requests too.
        await().untilAsserted(() -> assertThat(
                        wire.get("/stats/export", veteran.cookieHeader()).body())
                .contains("You already have 2 exports"));
        assertThat(wire.get("/actuator/health/liveness", "").status()).isEqualTo(200);
        veteran.play(wire, ROCK);
        unread.forEach(Wire::close);
        await().until(() -> wire.get("/stats/export", veteran.cookieHeader()).status() == 200);
    }

    @Test
    void anAddressWhoseTabsOutgrowTheHeapLosesSessionsAndOneWithMoreSessionsLosesNone() {
        try (GameServer small = new GameServer("-Xmx100m").start();
                Wire school = new Wire(small.port());
                Wire greedy = new Wire(small.port(), "127.0.0.2")) {
            List<Robot> pupils = Stream.generate(Robot::new).limit(30).toList();
            pupils.forEach(pupil -> pupil.open(school, "", ""));
            pupils.forEach(pupil -> pupil.play(school, ROCK));
            List<Robot> hoarders = Stream.generate(Robot::new).limit(6).toList();
            hoarders.forEach(hoarder -> hoarder.open(greedy, "", ""));
            hoarders.forEach(hoarder -> hoarder.play(greedy, ROCK));

            assertThat(heartbeat(greedy, hoarders.get(0), 0)).isEqualTo(200);

            // Of the 100 slots these take 36, and 36 invites take 72 more.
            for (Robot hoarder : hoarders) {
                Stream.generate(hoarder::newTab).limit(6).forEach(tab -> {
                    tab.open(greedy, "duel", "");
                    tab.press(greedy, "create-invite");
                });
            }

            await().until(() -> hoarders.stream().anyMatch(hoarder -> heartbeat(greedy, hoarder, 0) != 200));
            pupils.forEach(pupil -> pupil.play(school, ROCK));
            assertThat(pupils).extracting(Robot::rounds).containsOnly(2);
        }
    }
}
