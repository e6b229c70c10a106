package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** How scripts, styles and icons are served. The server has few threads, so that a few readers could hold them all. */
class FilesIT {
    private static final int THREADS = 4;

    /** Together they are more than the sockets' buffers take, even on loopback. */
    private static final int COPIES_EACH = 30;

    private static GameServer game;
    private static String bundle;

    @BeforeAll
    static void start() {
        game = new GameServer(
                        "--server.tomcat.threads.max=" + THREADS,
                        "--server.tomcat.threads.min-spare=1",
                        "--server.tomcat.connection-timeout=5m")
                .start();
        try (Wire wire = new Wire(game.port())) {
            bundle = Robot.first(
                    "(/VAADIN/build/indexhtml[\\w-]+\\.js)", wire.get("/", "").body());
        }
    }

    @AfterAll
    static void stop() {
        game.close();
    }

    @Test
    void readersWhoTakeTheirTimeHoldNobodyUpAndGetTheWholeFile() {
        List<Wire> slow =
                Stream.generate(() -> new Wire(game.port())).limit(2 * THREADS).toList();
        try (Wire wire = new Wire(game.port())) {
            String whole = wire.get(bundle, "").body();
            slow.forEach(reader -> IntStream.range(0, COPIES_EACH).forEach(copy -> reader.abandon(bundle, "")));

            Robot player = new Robot();
            player.open(wire, "", "format=endless");
            IntStream.range(0, 20).forEach(round -> player.play(wire, ROCK));

            assertThat(Stream.generate(slow.get(0)::answer).limit(COPIES_EACH))
                    .allMatch(reply -> reply.body().equals(whole));
        } finally {
            slow.forEach(Wire::close);
        }
        assertThat(game.log()).doesNotContain("Exception");
    }

    @ParameterizedTest
    @CsvSource({"'gzip, deflate, br', br", "'gzip, deflate', gzip"})
    void theBundleComesAsSmallAsTheBrowserCanTakeItAndIsKeptForGood(String accepted, String encoding) {
        try (Wire wire = new Wire(game.port())) {
            assertThat(wire.get(bundle, "Accept-Encoding: " + accepted + "\r\n").headers())
                    .contains("Content-Encoding: " + encoding, "Content-Type: text/javascript", "immutable")
                    .containsIgnoringCase("Vary: Accept-Encoding");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/offline-worker.js, text/javascript",
        "/manifest.webmanifest, application/manifest+json",
        "/favicon.ico, image/x-icon",
        "/icons/icon.svg, image/svg+xml",
        "/VAADIN/static/push/vaadinPush-min.js, text/javascript"
    })
    void aFileHasItsTypeAndIsNotSentToABrowserThatHasIt(String path, String type) {
        try (Wire wire = new Wire(game.port())) {
            Wire.Reply head = wire.send("HEAD " + path, "", "");
            String version = Robot.first("ETag: (.+)", head.headers());

            assertThat(head.headers()).contains("Content-Type: " + type);
            assertThat(wire.get(path, "If-None-Match: " + version + "\r\n").status())
                    .isEqualTo(304);
        }
    }

    /** If Flow could serve this one, it would search the jars for a file at every long poll. */
    @Test
    void flowLooksForNoFileInTheJars() {
        try (Wire wire = new Wire(game.port())) {
            assertThat(wire.get("/" + LineAwesomeIcon.HAND_ROCK.getSource(), "").status())
                    .isEqualTo(404);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/icons",
                "/VAADIN/build/",
                "/VAADIN/static/push",
                "/icons/..%5C..%5Cspring.factories",
                "/icons/../../spring.factories"
            })
    void neitherAFolderNorAFileOutsideItIsServed(String path) {
        try (Wire wire = new Wire(game.port())) {
            assertThat(wire.get(path, "").status()).isBetween(400, 404);
        }
    }
}
