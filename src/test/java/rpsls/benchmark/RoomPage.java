package rpsls.benchmark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** A robot's open page in a room. As a browser does, it holds a long poll, polls, and sends one request at a time. */
final class RoomPage implements AutoCloseable {
    private static final Duration BETWEEN_POLLS = Duration.ofSeconds(5);
    private static final Duration BEFORE_RECONNECTING = Duration.ofSeconds(5);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Pattern STATE = Pattern.compile("\"key\":\"data-state\",\"feat\":3,\"value\":\"(\\w+)");

    private static final Pattern ROUNDS = Pattern.compile("\"key\":\"data-rounds\",\"feat\":3,\"value\":\"(\\d+)");

    private final Robot robot;
    private final Wire wire;
    private final ScheduledExecutorService requests = Executors.newSingleThreadScheduledExecutor();

    /** The {@link System#nanoTime} at which it first showed so many rounds revealed. With none, the game's start. */
    private final Map<Integer, CompletableFuture<Long>> shownAt = new ConcurrentHashMap<>();

    private volatile String state = "lobby";

    private final CompletableFuture<Long> failure = new CompletableFuture<>();

    @SuppressWarnings("FutureReturnValueIgnored") // What goes wrong is kept in failure.
    RoomPage(Robot robot, int port) {
        this.robot = robot;
        wire = new Wire(port);
        long pace = BETWEEN_POLLS.toMillis();
        requests.scheduleWithFixedDelay(() -> receive(() -> robot.poll(wire)), pace, pace, MILLISECONDS);
        new Thread(() -> {
                    try (Wire push = new Wire(port)) {
                        while (!requests.isShutdown() && !failure.isDone()) {
                            receive(() -> awaitPush(push));
                        }
                    }
                })
                .start();
    }

    /** Presses a button after a delay, and gives the {@link System#nanoTime} at which it did. */
    CompletableFuture<Long> press(String id, Duration delay) {
        return CompletableFuture.supplyAsync(
                () -> {
                    long pressed = System.nanoTime();
                    receive(() -> robot.press(wire, id));
                    return pressed;
                },
                CompletableFuture.delayedExecutor(delay.toMillis(), MILLISECONDS, requests));
    }

    /** Waits until it shows the game with so many rounds revealed, and returns when it first did. */
    long awaitRounds(int rounds) {
        return shownAt(rounds)
                .applyToEither(failure, time -> time)
                .orTimeout(PATIENCE.toMillis(), MILLISECONDS)
                .join();
    }

    /** Its {@code data-state}. */
    String state() {
        return state;
    }

    String cookieHeader() {
        return robot.cookieHeader();
    }

    /** A long poll that breaks off is opened again after a pause, as Vaadin's client does it. */
    private Wire.Reply awaitPush(Wire push) {
        try {
            return robot.awaitPush(push);
        } catch (UncheckedIOException brokenOff) {
            Bystanders.pause(BEFORE_RECONNECTING);
            return new Wire.Reply(200, "", "");
        }
    }

    private void receive(Supplier<Wire.Reply> request) {
        try {
            String reply = Classroom.granted(request.get()).body();
            STATE.matcher(reply).results().forEach(shown -> state = shown.group(1));
            if (!state.equals("lobby")) {
                ROUNDS.matcher(reply)
                        .results()
                        .map(shown -> Integer.valueOf(shown.group(1)))
                        .forEach(rounds -> shownAt(rounds).complete(System.nanoTime()));
                shownAt(0).complete(System.nanoTime());
            }
        } catch (RuntimeException | AssertionError refused) {
            failure.completeExceptionally(refused);
        }
    }

    private CompletableFuture<Long> shownAt(int rounds) {
        return shownAt.computeIfAbsent(rounds, first -> new CompletableFuture<>());
    }

    @Override
    public void close() {
        requests.shutdownNow();
        wire.close();
    }
}
