package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Wire;

/** Whether {@code kill -9}, amid throws in every way to play, loses or doubles one that was acknowledged. */
final class Kills {
    private static final int KILLS = 100;

    /** Most of the time goes on starting, which keeps one core busy. */
    private static final int SERVERS = 2;

    /** No collection while it starts, and no check of its own bytecode. Large pages are for Linux alone. */
    private static final String[] SOONER = {
        "-XX:MetaspaceSize=256m",
        "-Xmn256m",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+UseTransparentHugePages"
    };

    private final Map<WayToPlay, LongAdder> acknowledged = new EnumMap<>(WayToPlay.class);
    private final LongAdder lost = new LongAdder();
    private final LongAdder doubled = new LongAdder();

    private Kills() {
        Stream.of(WayToPlay.values()).forEach(way -> acknowledged.put(way, new LongAdder()));
    }

    static void measure() {
        Kills kills = new Kills();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            Stream.generate(() -> CompletableFuture.runAsync(() -> kills.killAgainAndAgain(threads), threads))
                    .limit(SERVERS)
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdownNow();
        }
        Benchmark.report(
                "%d kill -9 amid throws: %d lost and %d doubled, of %s",
                KILLS, kills.lost.sum(), kills.doubled.sum(), kills.acknowledged);
        assertThat(kills.lost.sum()).isZero();
        assertThat(kills.doubled.sum()).isZero();
    }

    private void killAgainAndAgain(Executor threads) {
        try (GameServer server = new GameServer(SOONER).start()) {
            for (int kill = 0; kill < KILLS / SERVERS; kill++) {
                Map<WayToPlay, AtomicLong> expected = new EnumMap<>(WayToPlay.class);
                Stream.of(WayToPlay.values())
                        .forEach(way -> expected.put(way, new AtomicLong(way.storedThrows(server.database()))));
                playUntilKilled(server, expected, threads);
                server.startOnAnyPort();
                expected.forEach((way, count) -> {
                    long surplus = way.storedThrows(server.database()) - count.get();
                    lost.add(Math.max(0, -surplus));
                    // One throw of each kind was on its way, and may have been stored without an answer.
                    doubled.add(Math.max(0, surplus - 1));
                });
            }
        }
    }

    private void playUntilKilled(GameServer server, Map<WayToPlay, AtomicLong> expected, Executor threads) {
        Set<WayToPlay> throwing = ConcurrentHashMap.newKeySet();
        List<CompletableFuture<Void>> games = Stream.of(WayToPlay.values())
                .map(way -> CompletableFuture.runAsync(
                        () -> {
                            try (Wire wire = new Wire(server.port())) {
                                way.playOn(wire, () -> {
                                    throwing.add(way);
                                    expected.get(way).incrementAndGet();
                                    acknowledged.get(way).increment();
                                });
                            }
                        },
                        threads))
                .toList();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> throwing.size() == games.size() || games.stream().anyMatch(CompletableFuture::isDone));
        LockSupport.parkNanos(
                TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextLong(400)));
        server.kill();
        games.forEach(game -> assertThatThrownBy(game::join).hasCauseInstanceOf(UncheckedIOException.class));
    }
}
