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

/**
 * A school's lesson on a server that has just started: 300 arrive, fill three rooms, and play five rounds for points.
 * Then a hundred play for points on their own, and a hundred play a knockout in which every fan cheers.
 */
final class Lesson implements AutoCloseable {
    private static final int ROOMS = 3;
    private static final int ROUNDS = 5;
    private static final String OPTIONS = "goal=points&timer=60&rounds=" + ROUNDS;

    /** A room's throws are spread evenly over this long. */
    private static final Duration THINKING = Duration.ofSeconds(3);

    /** The host's page is the first. */
    private record Room(String address, List<RoomPage> pages) {}

    /** Seconds from the press to the last page. */
    private record Waits(double start, List<Double> reveals, int thrown) {}

    /** A round's seconds of the server's processor time, and from its last throw to the last page. */
    private record Cost(double processor, double reveal) {}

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
            double arrival = lesson.fillRooms(ROOMS, OPTIONS);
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

            Cost points = lesson.playAlone(OPTIONS);
            Cost knockout = lesson.playAlone("goal=knockout");
            Benchmark.report(
                    "  A round of a knockout with fans, and of points: %.0f and %.0f ms of processor (%.2f); %.2f and %.2f s to the last page",
                    1000 * knockout.processor(),
                    1000 * points.processor(),
                    knockout.processor() / points.processor(),
                    knockout.reveal(),
                    points.reveal());
        }
    }

    /** Plays one game in one full room, with nothing else going on. */
    private Cost playAlone(String options) {
        close();
        fillRooms(1, options);
        Room room = rooms.get(0);
        Duration before = processorTime();
        Waits waits = play(room.pages());
        double seconds = processorTime().minus(before).toNanos() / 1e9;
        assertThat(storedThrows(room)).as("throws stored").isEqualTo(waits.thrown());
        return new Cost(
                seconds / waits.reveals().size(),
                Median.of(waits.reveals().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray()));
    }

    private Duration processorTime() {
        return ProcessHandle.of(game.pid())
                .orElseThrow()
                .info()
                .totalCpuDuration()
                .orElseThrow();
    }

    private void makeRooms(int count, String options) {
        try (Wire wire = new Wire(game.port())) {
            while (rooms.size() < count) {
                Robot host = Classroom.open(List.of(wire), "room", options);
                String address = Robot.first(
                        "(room/[A-Z0-9]{6})", host.press(wire, "create-room").body());
                host.leave(wire);
                host.open(wire, address, "");
                rooms.add(new Room(address, new CopyOnWriteArrayList<>(List.of(new RoomPage(host, game.port())))));
            }
        }
    }

    /** Returns the seconds from the first pupil's arrival until all have joined. */
    private double fillRooms(int count, String options) {
        makeRooms(count, options);
        return Median.secondsOf(() -> Classroom.arrive(
                count * (Classroom.PUPILS / ROOMS - 1), () -> new Wire(game.port()), (wires, number) -> {
                    Room room = rooms.get(number % count);
                    Robot pupil = Classroom.open(wires, room.address(), "");
                    Classroom.granted(pupil.press(wires.get(0), "join"));
                    return room.pages().add(new RoomPage(pupil, game.port()));
                }));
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
        List<Double> reveals = new ArrayList<>();
        int thrown = 0;
        while (!pages.get(0).state().equals("finished")) {
            List<RoomPage> throwers = inState("choosing", pages);
            List<RoomPage> fans = inState("out", pages);
            // The cheers are over a little before the last throw, so that none comes too late to count.
            List<CompletableFuture<Long>> cheers = IntStream.range(0, fans.size())
                    .mapToObj(fan -> fans.get(fan)
                            .press("cheer", THINKING.multipliedBy(fan).dividedBy(fans.size() + 10)))
                    .toList();
            long lastThrow = everyoneThrows(throwers);
            reveals.add(secondsUntilAllShow(reveals.size() + 1, pages, lastThrow));
            cheers.forEach(CompletableFuture::join);
            thrown += throwers.size();
        }
        return new Waits(start, reveals, thrown);
    }

    private static List<RoomPage> inState(String state, List<RoomPage> pages) {
        return pages.stream().filter(page -> page.state().equals(state)).toList();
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
        rooms.clear();
    }
}
