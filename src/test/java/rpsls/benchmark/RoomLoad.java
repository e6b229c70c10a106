package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** What a round in a room costs with 100 players, beside one with 10. Every page holds a long poll, as a browser does. */
final class RoomLoad {
    private static final int TURNS = 3;
    private static final int THROWS_A_TURN = 400;

    private static final int ROUNDS_OF_POINTS = 20;

    private final GameServer server;
    private final List<Robot> pages;
    private final boolean forPoints;
    private final List<Double> toLastScreen = new ArrayList<>();

    private RoomLoad(GameServer server, int players, String options, ExecutorService threads) {
        this.server = server;
        forPoints = !options.isEmpty();
        pages = Stream.generate(Robot::new).limit(players).toList();
        try (Wire wire = new Wire(server.port())) {
            Seating.room(wire, pages, options);
        }
        pages.forEach(page -> threads.execute(() -> {
            try (Wire push = new Wire(server.port())) {
                while (!threads.isShutdown()) {
                    page.awaitPush(push);
                }
            } catch (UncheckedIOException cutOff) {
                assertThat(threads.isShutdown())
                        .as("the server has been stopped")
                        .isTrue();
            }
        }));
    }

    static void measure() {
        measure("to pick a winner", "");
        measure("for points", "goal=points&rounds=" + ROUNDS_OF_POINTS);
    }

    private static void measure(String kind, String options) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try (GameServer game = new GameServer().start()) {
            RoomLoad small = new RoomLoad(game, 10, options, threads);
            small.secondsARound();
            long heapBefore = Jvm.liveBytes(game);
            RoomLoad large = new RoomLoad(game, 100, options, threads);
            Median.inTurns(1, large::secondsARound, small::secondsARound);
            double[] seconds = Median.inTurns(TURNS, large::secondsARound, small::secondsARound);
            Benchmark.report(
                    "A round %s with 100 players, to one with 10: %.1f of the processor time (%.0f ms, to %.1f)",
                    kind, seconds[0] / seconds[1], 1000 * seconds[0], 1000 * seconds[1]);
            Benchmark.report(
                    "  From the last throw to the last screen: %.1f ms with 100 players, and %.1f with 10",
                    large.millisToLastScreen(), small.millisToLastScreen());
            Benchmark.report(
                    "  Heap of the room of 100, with its pages and long polls: %.1f MB",
                    (Jvm.liveBytes(game) - heapBefore) / 1e6);
            threads.shutdown();
        }
    }

    /** Everyone throws Rock, so nobody goes out. */
    private double secondsARound() {
        int rounds = THROWS_A_TURN / pages.size();
        toLastScreen.clear();
        Duration before = processorTime();
        try (Wire wire = new Wire(server.port())) {
            for (int round = 0; round < rounds; round++) {
                int revealed = pages.get(0).rounds() + 1;
                pages.subList(0, pages.size() - 1).forEach(page -> page.click(wire, "rock"));
                // A push that meets a long poll as it reopens is held until the next. So the host first catches up.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(60));
                toLastScreen.add(Median.secondsOf(() -> {
                    pages.get(pages.size() - 1).click(wire, "rock");
                    while (pages.stream().anyMatch(page -> page.rounds() < revealed)) {
                        LockSupport.parkNanos(200_000);
                    }
                }));
                if (forPoints && revealed == ROUNDS_OF_POINTS) {
                    startAgain(wire);
                }
            }
        }
        return processorTime().minus(before).toNanos() / 1e9 / rounds;
    }

    private void startAgain(Wire wire) {
        for (String button : List.of("again", "start")) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
            pages.get(0).press(wire, button);
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
        assertThat(pages).allMatch(page -> page.rounds() == 0);
    }

    private double millisToLastScreen() {
        return 1000
                * Median.of(
                        toLastScreen.stream().mapToDouble(Double::doubleValue).toArray());
    }

    private Duration processorTime() {
        return ProcessHandle.of(server.pid())
                .orElseThrow()
                .info()
                .totalCpuDuration()
                .orElseThrow();
    }
}
