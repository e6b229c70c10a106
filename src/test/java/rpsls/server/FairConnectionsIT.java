package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rpsls.support.GameServer;
import rpsls.support.Wire;

class FairConnectionsIT {
    private static final String SCHOOL = "127.0.0.2";
    private static final String PROBE = "/actuator/health/liveness";

    private final List<Wire> opened = new ArrayList<>();

    @AfterEach
    void hangUp() {
        opened.forEach(Wire::close);
    }

    @Test
    void aCrowdWaitsWithoutThreadsAndHoldsOnlySoManyConnections() {
        try (GameServer server = new GameServer().start()) {
            List<Wire> school = connect(server, SCHOOL, FairConnections.MOST);
            assertThatThrownBy(() -> connect(server, SCHOOL, 1))
                    .cause()
                    .isInstanceOfAny(EOFException.class, SocketException.class);
            assertThat(connect(server, "127.0.0.1", 1).get(0).get("/rules", "").status())
                    .isEqualTo(200);

            // With a thread each, many of these would be refused.
            List<Wire> crowd = school.subList(0, 3 * FairShares.REQUESTS_AT_ONCE);
            crowd.forEach(wire -> wire.abandon("/manifest.webmanifest", ""));
            assertThat(crowd).extracting(wire -> wire.answer().status()).containsOnly(200);

            crowd.forEach(Wire::close);
            await().ignoreException(UncheckedIOException.class).untilAsserted(() -> connect(server, SCHOOL, 1));
        }
    }

    @Test
    void aProxyMayHoldMore() {
        try (GameServer server = new GameServer("--server.tomcat.remoteip.internal-proxies=" + SCHOOL).start()) {
            List<Wire> proxy = connect(server, SCHOOL, FairConnections.MOST + 1);

            assertThat(proxy).extracting(wire -> wire.get(PROBE, "").status()).containsOnly(200);
        }
    }

    private List<Wire> connect(GameServer server, String from, int count) {
        List<Wire> wires = Stream.generate(() -> new Wire(server.port(), from))
                .limit(count)
                .toList();
        opened.addAll(wires);
        await().pollInSameThread().until(() -> wires.get(0).get(PROBE, "").status() == 200);
        wires.forEach(wire -> assertThat(wire.get(PROBE, "").status()).isEqualTo(200));
        return wires;
    }
}
