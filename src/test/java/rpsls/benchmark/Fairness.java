package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Histories;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** What a player notices while another address takes all that a small server allows it. */
final class Fairness {
    /** As in {@code docs/hosting.md}. */
    private static final List<String> SMALL_HEAP = List.of("-Xmx256m", "-Xmn24m", "-XX:MaxTenuringThreshold=0");

    private static final String GREEDY = "127.0.0.2";
    private static final int CONNECTIONS = 8;
    private static final int EXPORTS = 205;

    /** Each of ten players throws ten times a second, which gives enough throws to tell a percentile by. */
    private static final int PLAYERS = 10;

    private static final Duration BETWEEN_THROWS = Duration.ofMillis(100);
    private static final Duration WATCHED = Duration.ofSeconds(12);

    private Fairness() {}

    static void measure() {
        ExecutorService threads = Executors.newCachedThreadPool();
        try (GameServer game = new GameServer(GameServer.JAR, SMALL_HEAP).start();
                Wire wire = new Wire(game.port(), GREEDY)) {
            Robots players = Robots.playing(game, PLAYERS);
            players.moveTo("opponent=mind-reader");
            players.warmUp(4);
            double quiet = players.p99(BETWEEN_THROWS, WATCHED);

            Robot veteran = Histories.at(game, wire, 100_000);
            List<Robot> greedy = new ArrayList<>();
            for (Robot robot = new Robot();
                    robot.open(wire, "", "format=endless&opponent=mind-reader").status() == 200;
                    robot = new Robot()) {
                greedy.add(robot);
            }
            LongAdder taken = new LongAdder();
            for (int part = 0; part < CONNECTIONS; part++) {
                List<Robot> share =
                        greedy.subList(part * greedy.size() / CONNECTIONS, (part + 1) * greedy.size() / CONNECTIONS);
                threads.execute(() -> throwAllThatIsAllowed(game, share, taken, threads));
            }
            List<Wire> unread = Stream.generate(
                            () -> new Wire(game.port(), GREEDY).abandon("/stats/export", veteran.cookieHeader()))
                    .limit(EXPORTS)
                    .toList();
            long start = System.nanoTime();
            players.p99(
                    BETWEEN_THROWS, WATCHED.multipliedBy(2)); // For the compiler, and for the first burst to be spent.
            double crowded = players.p99(BETWEEN_THROWS, WATCHED);
            double pace = taken.sum() * 1e9 / (System.nanoTime() - start);
            threads.shutdown();
            unread.forEach(Wire::close);

            assertThat(game.log()).doesNotContain("OutOfMemoryError");
            Benchmark.report(
                    "Beside an address with %d sessions, %.0f throws a second and %d unread exports: p99 %.1f of the quiet one (%.1f ms, to %.1f)",
                    greedy.size(), pace, EXPORTS, crowded / quiet, crowded, quiet);
        } finally {
            threads.shutdown();
        }
    }

    private static void throwAllThatIsAllowed(
            GameServer game, List<Robot> robots, LongAdder taken, ExecutorService threads) {
        try (Wire wire = new Wire(game.port(), GREEDY)) {
            for (int turn = 0; !threads.isShutdown(); turn++) {
                if (robots.get(turn % robots.size()).click(wire, "rock").status() == 200) {
                    taken.increment();
                } else {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
                }
            }
        } catch (UncheckedIOException cutOff) {
            assertThat(threads.isShutdown()).as("the server has been stopped").isTrue();
        }
    }
}
