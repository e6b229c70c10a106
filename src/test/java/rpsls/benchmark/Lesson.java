package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rpsls.rules.Variant;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** A school's lesson on a server that has just started: 300 arrive, fill three rooms, and play five rounds for points. */
final class Lesson implements AutoCloseable {
    private static final int ROOMS = 3;
    private static final int ROUNDS = 5;
    private static final String OPTIONS = "goal=points&timer=60&rounds=" + ROUNDS;

    /** A room's throws are spread evenly over this long. */
    private static final Duration THINKING = Duration.ofSeconds(3);

    /** The host's page is the first. */
    private record Room(String address, List<RoomPage> pages) {}

    /** Seconds from the press to the last page. */
    private record Waits(double start, List<Double> reveals) {}

    private final GameServer game;
    private final List<Room> rooms = new ArrayList<>();

    private Lesson(GameServer game) {
        this.game = game;
    }

    static void measure() {
        measure("SQLite");
        try (PostgresServer postgres = new PostgresServer()) {
            measure("PostgreSQL", "--spring.datasource.url=" + postgres.url());
        }
    }

    private static void measure(String database, String... options) {
        try (GameServer game = new GameServer(
                                GameServer.JAR,
                                Stream.concat(Stream.of("-Xmx512m"), Stream.of(options))
                                        .toList())
                        .start();
                Lesson lesson = new Lesson(game)) {
            lesson.makeRooms();
            double arrival = Median.secondsOf(lesson::fillRooms);
            List<Waits> waits = lesson.playSideBySide();
            double start = waits.stream().mapToDouble(Waits::start).max().orElseThrow();
            double[] reveals = waits.stream()
                    .flatMap(room -> room.reveals().stream())
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            int stored = lesson.rooms.stream().mapToInt(lesson::storedThrows).sum();
            Benchmark.report(
                    "%s: %d had all joined after %.1f s, and %d of their throws are stored",
                    database, Classroom.PUPILS, arrival, stored);
            Benchmark.report(
                    "  To the last page: Start %.2f s; a reveal %.2f s, and %.2f s at worst. Start is %.1f of a reveal",
                    start,
                    Median.of(reveals),
                    DoubleStream.of(reveals).max().orElseThrow(),
                    start / Median.of(reveals));
            assertThat(stored).as("throws stored").isEqualTo(Classroom.PUPILS * ROUNDS);
        }
    }

    private void makeRooms() {
        try (Wire wire = new Wire(game.port())) {
            while (rooms.size() < ROOMS) {
                Robot host = Classroom.open(List.of(wire), "room", OPTIONS);
                String address = Robot.first(
                        "(room/[A-Z0-9]{6})", host.press(wire, "create-room").body());
                host.leave(wire);
                host.open(wire, address, "");
                rooms.add(new Room(address, new CopyOnWriteArrayList<>(List.of(new RoomPage(host, game.port())))));
            }
        }
    }

    private void fillRooms() {
        Classroom.arrive(Classroom.PUPILS - ROOMS, () -> new Wire(game.port()), (wires, number) -> {
            Room room = rooms.get(number % ROOMS);
            Robot pupil = Classroom.open(wires, room.address(), "");
            Classroom.granted(pupil.press(wires.get(0), "join"));
            return room.pages().add(new RoomPage(pupil, game.port()));
        });
    }

    private List<Waits> playSideBySide() {
        return rooms.stream()
                .map(room -> CompletableFuture.supplyAsync(() -> play(room.pages()), Classroom.OWN_THREAD))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private static Waits play(List<RoomPage> pages) {
        double start = secondsUntilAllShow(
                0, pages, pages.get(0).press("start", Duration.ZERO).join());
        List<Double> reveals = IntStream.rangeClosed(1, ROUNDS)
                .mapToObj(round -> secondsUntilAllShow(round, pages, everyoneThrows(pages)))
                .toList();
        return new Waits(start, reveals);
    }

    /** Returns when the last throw was sent. */
    private static long everyoneThrows(List<RoomPage> pages) {
        return IntStream.range(0, pages.size())
                .mapToObj(pupil -> pages.get(pupil)
                        .press(
                                Variant.LIZARD_SPOCK
                                        .at(ThreadLocalRandom.current().nextInt(5))
                                        .slug(),
                                THINKING.multipliedBy(pupil + 1).dividedBy(pages.size())))
                .toList()
                .stream()
                .mapToLong(CompletableFuture::join)
                .max()
                .orElseThrow();
    }

    private static double secondsUntilAllShow(int rounds, List<RoomPage> pages, long since) {
        return (pages.stream().mapToLong(page -> page.awaitRounds(rounds)).max().orElseThrow() - since) / 1e9;
    }

    /** The rows of the host's export, but for those that the timer threw at random for want of the player's own. */
    private int storedThrows(Room room) {
        try (Wire wire = new Wire(game.port())) {
            List<List<String>> rows = Classroom.granted(wire.get(
                            "/" + room.address() + "/export",
                            room.pages().get(0).cookieHeader()))
                    .body()
                    .lines()
                    .map(line -> List.of(line.split(",")))
                    .toList();
            int atRandom = rows.get(0).indexOf("at_random");
            return (int) rows.stream()
                    .filter(row -> row.get(atRandom).equals("false"))
                    .count();
        }
    }

    @Override
    public void close() {
        rooms.forEach(room -> room.pages().forEach(RoomPage::close));
    }
}
