package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.ROCK;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** A few players who arrive and keep throwing against the Mind Reader, whatever else the server is doing. */
final class Bystanders implements AutoCloseable {
    /** Together they give enough throws to tell a percentile by. */
    private static final int PLAYERS = 5;

    private static final Duration BETWEEN_THROWS = Duration.ofMillis(100);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Long> delays = new ConcurrentLinkedQueue<>();
    private final GameServer game;
    private final List<CompletableFuture<Robot>> players;

    Bystanders(GameServer game, Supplier<Wire> connect) {
        this.game = game;
        players = Stream.generate(() -> CompletableFuture.supplyAsync(() -> play(connect), threads))
                .limit(PLAYERS)
                .toList();
    }

    private Robot play(Supplier<Wire> connect) {
        try (Wire wire = connect.get()) {
            Robot player = new Robot();
            assertThat(player.open(wire, "", "format=endless&opponent=mind-reader")
                            .status())
                    .isEqualTo(200);
            while (!threads.isShutdown()) {
                long sent = System.nanoTime();
                player.play(wire, ROCK);
                delays.add(System.nanoTime() - sent);
                pause(BETWEEN_THROWS);
            }
            return player;
        }
    }

    /** Stops them, and says how they fared. Fails unless each has played, and every throw was answered and stored. */
    String finish() {
        close();
        players.stream()
                .map(CompletableFuture::join)
                .forEach(player -> assertThat(stored(game, player)).isPositive().isEqualTo(player.rounds()));
        List<Long> sorted = delays.stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                "another address had all of its %d throws stored, with a median of %d ms and a p99 of %d ms",
                sorted.size(),
                sorted.get(sorted.size() / 2) / 1_000_000,
                sorted.get(sorted.size() * 99 / 100) / 1_000_000);
    }

    static int stored(GameServer game, Robot player) {
        return game.database()
                .sql("select count(*) from rounds where match_id = ?")
                .param(player.matchId())
                .query(Integer.class)
                .single();
    }

    static void pause(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
