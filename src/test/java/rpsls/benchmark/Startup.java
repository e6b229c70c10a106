package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import rpsls.support.GameServer;
import rpsls.support.SharedClasses;
import rpsls.support.Wire;

/** The time from launch to the first page. */
final class Startup {

    private static final int STARTS = 3;

    private Startup() {}

    static void measure() {
        try (GameServer bare = Benchmark.server(BareJar.build());
                GameServer game = Benchmark.server(GameServer.JAR);
                GameServer sharing = withClassDataSharing()) {
            double[] seconds = Median.inTurns(
                    STARTS,
                    () -> secondsToFirstPage(bare),
                    () -> secondsToFirstPage(game),
                    () -> secondsToFirstPage(sharing));
            Benchmark.report(
                    "Start-up: %.2f of the bare view's (%.1f s, to %.1f)",
                    seconds[1] / seconds[0], seconds[1], seconds[0]);
            Benchmark.report(
                    "Start-up with class-data sharing: %.2f of the bare view's (%.1f s)",
                    seconds[2] / seconds[0], seconds[2]);
        }
    }

    /** The recipe in {@code docs/hosting.md}. */
    private static GameServer withClassDataSharing() {
        SharedClasses shared = SharedClasses.of(List.of());
        return Benchmark.server(shared.jar(), "-XX:SharedArchiveFile=" + shared.archive(), "-Xshare:on");
    }

    private static double secondsToFirstPage(GameServer server) {
        double seconds = Median.secondsOf(() -> {
            try (Wire wire = new Wire(server.startOnAnyPort().port())) {
                assertThat(wire.get("/", "").status()).isEqualTo(200);
            }
        });
        server.kill();
        return seconds;
    }
}
