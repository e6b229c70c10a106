package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Histories;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** One address that takes all the pages, tabs, throws, long polls, exports and pictures that a server allows it. */
final class Greed implements AutoCloseable {
    private static final int EXPORTING_PLAYERS = 10;
    private static final int EXPORTS_EACH = 2;
    private static final int ROUNDS_EACH = 2_000;

    /** For each of pages, tabs and pictures. */
    private static final int CONNECTIONS = 40;

    private static final Duration AFTER_A_REFUSAL = Duration.ofMillis(20);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final LongAdder pages = new LongAdder();
    private final LongAdder tabs = new LongAdder();
    private final LongAdder rounds = new LongAdder();
    private final LongAdder polls = new LongAdder();
    private final LongAdder exports = new LongAdder();
    private final LongAdder pictures = new LongAdder();
    private final LongAdder refusals = new LongAdder();
    private final AtomicInteger nextPicture = new AtomicInteger();
    private final Supplier<Wire> connect;
    private final long start;
    private int connections;

    /** A session with an invite in one tab and the Mind Reader in another. Both wait for the friend. */
    private record Seat(Robot host, Robot player) {}

    Greed(GameServer game, Supplier<Wire> connect) {
        this.connect = connect;
        try (Wire wire = connect.get()) {
            List<Robot> veterans = Stream.generate(() -> Histories.at(game, wire, ROUNDS_EACH))
                    .limit(EXPORTING_PLAYERS)
                    .toList();
            List<Seat> seats = everyFreeSlot(wire);
            start = System.nanoTime();
            seats.forEach(this::keepPlaying);
            veterans.forEach(veteran ->
                    repeat(EXPORTS_EACH, exports, own -> granted(own.get("/stats/export", veteran.cookieHeader()))));
            // Its newcomers are turned away while it holds every slot, so it also asks in sessions that it has.
            repeat(CONNECTIONS / 2, pages, own -> granted(own.get("/", "")));
            seats.subList(seats.size() - CONNECTIONS / 2, seats.size())
                    .forEach(seat -> repeat(
                            1, pages, own -> granted(own.get("/", seat.player().cookieHeader()))));
            repeat(CONNECTIONS / 2, tabs, own -> granted(own.get("/?location=&v-r=init", "")));
            Robot hoarder = seats.get(seats.size() - 1).host();
            repeat(CONNECTIONS / 2, tabs, own -> granted(own.get("/?location=&v-r=init", hoarder.cookieHeader())));
            // No picture is asked for twice, so each has to be painted.
            repeat(
                    CONNECTIONS,
                    pictures,
                    own -> granted(own.get("/pictures/" + nextPicture.incrementAndGet() + "-0-w.png", "")));
        }
    }

    private List<Seat> everyFreeSlot(Wire wire) {
        List<Seat> seats = new ArrayList<>();
        for (Robot host = new Robot(); granted(host.open(wire, "duel", "")); host = new Robot()) {
            Robot player = host.newTab();
            if (granted(host.press(wire, "create-invite"))
                    && granted(player.open(wire, "", "format=endless&opponent=mind-reader"))) {
                seats.add(new Seat(host, player));
            }
        }
        return seats;
    }

    private void keepPlaying(Seat seat) {
        repeat(1, polls, wire -> granted(seat.host().awaitPush(wire)));
        repeat(1, polls, wire -> granted(seat.player().awaitPush(wire)));
        repeat(1, rounds, wire -> {
            int before = seat.player().rounds();
            seat.player().click(wire, "rock");
            return seat.player().rounds() > before;
        });
    }

    private static boolean granted(Wire.Reply reply) {
        return reply.status() == 200;
    }

    /** Makes a request over and over, on connections of its own, and counts the times that it is granted. */
    private void repeat(int sideBySide, LongAdder granted, Predicate<Wire> request) {
        for (int count = 0; count < sideBySide; count++) {
            connections++;
            threads.execute(() -> {
                try (Wire wire = connect.get()) {
                    while (!threads.isShutdown()) {
                        if (attempt(request, wire)) {
                            granted.increment();
                        } else {
                            refusals.increment();
                            Bystanders.pause(AFTER_A_REFUSAL);
                        }
                    }
                }
            });
        }
    }

    /** It does not give up when it is cut off, or when a refusal lacks what a robot looks for. */
    private static boolean attempt(Predicate<Wire> request, Wire wire) {
        try {
            return request.test(wire);
        } catch (UncheckedIOException | NoSuchElementException refused) {
            return false;
        }
    }

    /** What it has had so far. Fails if any of its loads never got through, or if it never met a limit. */
    String taken() {
        assertThat(Map.of(
                        "pages",
                        pages,
                        "tabs",
                        tabs,
                        "throws",
                        rounds,
                        "polls",
                        polls,
                        "exports",
                        exports,
                        "pictures",
                        pictures,
                        "refusals",
                        refusals))
                .allSatisfy((load, count) -> assertThat(count.sum()).as(load).isPositive());
        double seconds = (System.nanoTime() - start) / 1e9;
        return String.format(
                Locale.ROOT,
                "%d busy connections, and each second %.0f pages, %.0f tabs, %.0f throws, %.0f long polls,"
                        + " %.0f exported rows, %.1f pictures and %.0f refusals",
                connections,
                pages.sum() / seconds,
                tabs.sum() / seconds,
                rounds.sum() / seconds,
                polls.sum() / seconds,
                exports.sum() * ROUNDS_EACH / seconds,
                pictures.sum() / seconds,
                refusals.sum() / seconds);
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
