package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import rpsls.support.GameServer;

/** Whether {@code kill -9} under full load loses a round that a player was shown. */
final class Kills {

    private static final int KILLS = 20;
    private static final int PLAYERS = 100;

    private Kills() {}

    static void measure() {
        try (GameServer server = new GameServer().start()) {
            Robots crowd = Robots.playing(server, PLAYERS);
            long lost = 0;
            for (int kill = 1; kill <= KILLS; kill++) {
                long before = crowd.acknowledged();
                CompletableFuture<Void> killing = CompletableFuture.runAsync(
                        server::kill,
                        CompletableFuture.delayedExecutor(
                                ThreadLocalRandom.current().nextLong(2000, 4000), TimeUnit.MILLISECONDS));
                assertThatThrownBy(() -> crowd.flatOut(Duration.ofMinutes(1)))
                        .hasCauseInstanceOf(UncheckedIOException.class);
                killing.join();
                assertThat(crowd.acknowledged()).isGreaterThan(before);
                server.start();
                lost += crowd.lost(server.database());
                crowd.reopen("");
            }
            Benchmark.report(
                    "%d kill -9 under load: %d of %d acknowledged rounds lost", KILLS, lost, crowd.acknowledged());
            assertThat(lost).isZero();
        }
    }
}
