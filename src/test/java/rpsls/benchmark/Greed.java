package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Histories;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** One address that takes all the tabs, throws, long polls, exports, pictures and connections that a server allows it. */
final class Greed implements AutoCloseable {
    private static final String ADDRESS = "127.0.0.2";
    private static final String PROBE = "/actuator/health/liveness";

    private static final int EXPORTING_PLAYERS = 10;
    private static final int EXPORTS_EACH = 2;
    private static final int ROUNDS_EACH = 2_000;

    /** With those that are at work, just short of the 2,400 at which the server would cut one of them off. */
    private static final int IDLE_CONNECTIONS = 1800;

    private static final Duration KEEP_ALIVE = Duration.ofSeconds(60);
    private static final Duration AFTER_A_REFUSAL = Duration.ofMillis(20);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<RuntimeException> failures = new ConcurrentLinkedQueue<>();
    private final LongAdder throwsMade = new LongAdder();
    private final LongAdder pollsAnswered = new LongAdder();
    private final LongAdder exportsRead = new LongAdder();
    private final LongAdder picturesDrawn = new LongAdder();
    private final GameServer game;
    private final int sessions;
    private final long start;

    Greed(GameServer game) {
        this.game = game;
        try (Wire wire = new Wire(game.port(), ADDRESS)) {
            List<Robot> veterans = Stream.generate(() -> Histories.at(game, wire, ROUNDS_EACH))
                    .limit(EXPORTING_PLAYERS)
                    .toList();
            List<Robot> players = everyFreePlace(wire);
            sessions = veterans.size() + players.size();
            keepIdleConnections();
            start = System.nanoTime();
            players.forEach(this::keepThrowing);
            veterans.forEach(this::keepExporting);
            keepAskingForPictures();
        }
    }

    /** Each session has an invite in one tab and the Mind Reader in another, and both wait for the friend. */
    private List<Robot> everyFreePlace(Wire wire) {
        List<Robot> players = new ArrayList<>();
        for (Robot host = new Robot(); host.open(wire, "duel", "").status() == 200; host = new Robot()) {
            assertThat(host.press(wire, "create-invite").status()).isEqualTo(200);
            Robot player = host.newTab();
            assertThat(player.open(wire, "", "format=endless&opponent=mind-reader")
                            .status())
                    .isEqualTo(200);
            players.add(player);
            repeat(pollsAnswered, host::awaitPush);
            repeat(pollsAnswered, player::awaitPush);
        }
        return players;
    }

    private void keepThrowing(Robot player) {
        repeat(throwsMade, wire -> player.click(wire, "rock"));
    }

    private void keepExporting(Robot veteran) {
        for (int export = 0; export < EXPORTS_EACH; export++) {
            repeat(exportsRead, wire -> wire.get("/stats/export", veteran.cookieHeader()));
        }
    }

    /** No picture is asked for twice, so each has to be drawn. */
    private void keepAskingForPictures() {
        repeat(picturesDrawn, wire -> wire.get("/pictures/%d-0-w.png".formatted(picturesDrawn.sum() + 1), ""));
    }

    private void keepIdleConnections() {
        List<Wire> idle = Stream.generate(() -> new Wire(game.port(), ADDRESS))
                .limit(IDLE_CONNECTIONS)
                .toList();
        idle.forEach(wire -> assertThat(wire.get(PROBE, "").status()).isEqualTo(200));
        inBackground(() -> {
            for (int turn = 0; !threads.isShutdown(); turn++) {
                idle.get(turn % idle.size()).abandon(PROBE, "");
                LockSupport.parkNanos(KEEP_ALIVE.toNanos() / idle.size());
            }
            idle.forEach(Wire::close);
        });
    }

    /** Makes a request over and over, on a connection of its own, and counts the times that it is granted. */
    private void repeat(LongAdder granted, Function<Wire, Wire.Reply> request) {
        inBackground(() -> {
            try (Wire wire = new Wire(game.port(), ADDRESS)) {
                while (!threads.isShutdown()) {
                    if (request.apply(wire).status() == 200) {
                        granted.increment();
                    } else {
                        LockSupport.parkNanos(AFTER_A_REFUSAL.toNanos());
                    }
                }
            }
        });
    }

    private void inBackground(Runnable load) {
        threads.execute(() -> {
            try {
                load.run();
            } catch (RuntimeException failure) {
                failures.add(failure);
            }
        });
    }

    /** What it has had so far. Fails if any of its loads has stopped, or never got through. */
    String taken() {
        assertThat(failures).isEmpty();
        assertThat(List.of(throwsMade, pollsAnswered, exportsRead, picturesDrawn))
                .allMatch(granted -> granted.sum() > 0);
        double seconds = (System.nanoTime() - start) / 1e9;
        return "%d sessions, and each second %.0f throws, %.0f long polls, %.0f exported rows and %.1f pictures"
                .formatted(
                        sessions,
                        throwsMade.sum() / seconds,
                        pollsAnswered.sum() / seconds,
                        exportsRead.sum() * ROUNDS_EACH / seconds,
                        picturesDrawn.sum() / seconds);
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
