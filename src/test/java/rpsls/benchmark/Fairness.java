package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import rpsls.support.GameServer;

/** What a player notices while another address takes all that a small server allows it. */
final class Fairness {
    /** As in {@code docs/hosting.md}. */
    private static final List<String> SMALL_HEAP = List.of(
            "-Xmx256m",
            "-Xmn24m",
            "-XX:MaxGCPauseMillis=5",
            "-XX:MaxTenuringThreshold=1",
            "-XX:-ClassUnloadingWithConcurrentMark");

    /** Each of ten players throws ten times a second, which gives enough throws to tell a percentile by. */
    private static final int PLAYERS = 10;

    private static final Duration BETWEEN_THROWS = Duration.ofMillis(100);
    private static final Duration WATCHED = Duration.ofSeconds(24);

    private Fairness() {}

    static void measure() {
        try (GameServer game = new GameServer(GameServer.JAR, SMALL_HEAP).start()) {
            Robots players = Robots.playing(game, PLAYERS);
            players.moveTo("opponent=mind-reader");
            players.warmUp(4);
            double quiet = players.p99(BETWEEN_THROWS, WATCHED);

            try (Greed greed = new Greed(game)) {
                players.warmUp(8, BETWEEN_THROWS);
                double crowded = players.p99(BETWEEN_THROWS, WATCHED);

                assertThat(game.log()).doesNotContain("OutOfMemoryError");
                Benchmark.report(
                        "Beside an address with %s: p99 %.1f of the quiet one (%.1f ms, to %.1f)",
                        greed.taken(), crowded / quiet, crowded, quiet);
            }
        }
    }
}
