package rpsls.server.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rpsls.support.GameServer;
import rpsls.support.Nginx;
import rpsls.support.Robot;
import rpsls.support.Wire;
import rpsls.support.Wire.Reply;

/** Who gets in, on a server with room for few. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AdmissionIT {
    /** More than the addresses that these tests use, since none gives its last slot up. */
    private static final int SESSIONS = 25;

    private static final int SLOTS = 4 * SESSIONS;
    private static final AtomicInteger visitors = new AtomicInteger();

    private static GameServer server;

    @BeforeAll
    static void start() {
        server = new GameServer("--rpsls.limits.sessions=" + SESSIONS, "--rpsls.limits.tabs-per-session=50").start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /?v-r=init&location=                    |
            GET /?location=&v-r=init                    |
            GET /?&v-r=init&location=                   |
            GET /?v%2Dr=%69nit&location=                |
            GET /?v-r=init&v-r=uidl&location=           |
            GET /?v-r=init&location=&restartApplication |
            GET /;x?v-r=init&location=                  |
            GET /vaadinServlet/?v-r=init&location=      |
            POST /?v-r=init&location=                   |
            POST /                                      | v-r=init&location=
            """)
    void howeverFlowsFirstRequestIsSpeltItsPageIsCountedAndGivesWayToOthers(String request, String form) {
        String from = newAddress();
        String body = form == null ? "" : form;
        String headers =
                from + "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: " + body.length() + "\r\n";
        try (Wire wire = new Wire(server.port())) {
            List<Reply> replies = Stream.generate(() -> wire.send(request, headers, body))
                    .limit(2 * SESSIONS)
                    .toList();

            assertThat(replies.get(0).body()).contains("v-uiId");
            assertThat(replies.get(2 * SESSIONS - 1).status()).isEqualTo(503);
        }
        try (Wire elsewhere = new Wire(server.port(), "127.0.1." + visitors.incrementAndGet())) {
            Robot newcomer = new Robot();
            newcomer.open(elsewhere, "", "");
            newcomer.play(elsewhere, ROCK);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Order(1) // While there are sessions to spare.
    void tabsThatAreClosedFreeTheirSlotsAndTabsThatAreLeftOpenDoNot(boolean closing) {
        try (Wire wire = new Wire(server.port(), "127.0.1." + visitors.incrementAndGet())) {
            List<Robot> browsers = Stream.generate(Robot::new).limit(6).toList();
            for (Robot browser : browsers) {
                browser.open(wire, "", "");
                browser.play(wire, ROCK);
            }
            for (int count = 0; count < SLOTS + browsers.size(); count++) {
                Robot tab = browsers.get(count % browsers.size()).newTab();
                tab.open(wire, "rules", "");
                if (closing) {
                    tab.leave(wire);
                }
            }

            assertThat(browsers.stream()
                            .allMatch(browser -> wire.post("/?v-r=heartbeat&v-uiId=0", browser.cookieHeader(), "")
                                            .status()
                                    == 200))
                    .isEqualTo(closing);
        }
    }

    @Test
    void anotherAppsCookiesKeepNobodyOutDirectlyOrBehindNginx() throws IOException {
        String cookies = "Cookie: a=%1$s; b=%1$s; c=%1$s\r\n".formatted("x".repeat(3000));
        try (GameServer node = new GameServer("--server.servlet.context-path=/rpsls").start();
                Nginx proxy = new Nginx(node.port(), node.port());
                Wire direct = new Wire(node.port());
                Wire proxied = proxy.wire("127.0.0.2")) {
            assertThat(direct.get("/rpsls/", cookies).status()).isEqualTo(200);
            assertThat(proxied.get("/", cookies).status()).isEqualTo(200);
        }
    }

    /** As a proxy on the same machine would name it. */
    private static String newAddress() {
        return "X-Forwarded-For: 192.0.2." + visitors.incrementAndGet() + "\r\n";
    }
}
