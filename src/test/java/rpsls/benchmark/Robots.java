package rpsls.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.ResultSet;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.rules.Variant;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** Many live players on one server, driven over a few connections. */
final class Robots {

    private static final int CONNECTIONS = 8;

    private static final Duration WARM_UP_STRETCH = Duration.ofSeconds(10);

    /** In a stretch of warming up, less compiling than this counts as none. */
    private static final double QUIET_SECONDS = 0.5;

    private final GameServer server;
    private final List<Robot> robots;
    private final BiFunction<Robot, Wire, Wire.Reply> move;
    private final AtomicInteger largestReply = new AtomicInteger();

    private Robots(GameServer server, int size, String query, BiFunction<Robot, Wire, Wire.Reply> move) {
        this.server = server;
        this.move = move;
        robots = Stream.generate(Robot::new).limit(size).toList();
        reopen(query);
    }

    static Robots clicking(GameServer bare, int size) {
        return new Robots(bare, size, "", (robot, wire) -> {
            Wire.Reply reply = robot.click(wire, "button");
            assertThat(reply.body().contains("clicks ")).isTrue();
            return reply;
        });
    }

    /** Players in endless matches against Random. */
    static Robots playing(GameServer game, int size) {
        return new Robots(
                game,
                size,
                "format=endless",
                (robot, wire) -> robot.play(
                        wire,
                        Variant.LIZARD_SPOCK.at(ThreadLocalRandom.current().nextInt(5))));
    }

    /** Everyone closes their tab and opens a new one. */
    void moveTo(String query) {
        inParallel((wire, share) -> share.forEach(robot -> robot.leave(wire)));
        reopen(query);
    }

    private void reopen(String query) {
        inParallel((wire, share) -> share.forEach(
                robot -> assertThat(robot.open(wire, "", query).status()).isEqualTo(200)));
    }

    /** Plays until the server's JIT compiler falls quiet. Mostly one move at a time, which leaves the compiler a core. */
    void warmUp(int mostStretches) {
        for (int count = 0; count < mostStretches; count++) {
            double before = Jvm.secondsCompiling(server);
            flatOut(WARM_UP_STRETCH.dividedBy(5));
            try (Wire wire = new Wire(server.port())) {
                takeTurns(robots, wire, WARM_UP_STRETCH);
            }
            if (Jvm.secondsCompiling(server) - before < QUIET_SECONDS) {
                return;
            }
        }
    }

    /** Everyone moves as fast as the server answers. Returns the moves a second. */
    double flatOut(Duration time) {
        LongAdder moves = new LongAdder();
        inParallel((wire, share) -> moves.add(takeTurns(share, wire, time)));
        return moves.sum() / (double) time.toSeconds();
    }

    /** Everyone moves at a steady pace. Returns the 99th percentile in milliseconds, from when each move was due. */
    double p99(Duration betweenMoves, Duration time) {
        // A rehearsal, or the load generator would be compiling this loop on a core that the server needs.
        paced(betweenMoves, time.dividedBy(3));
        return paced(betweenMoves, time);
    }

    private double paced(Duration betweenMoves, Duration time) {
        Queue<Long> delays = new ConcurrentLinkedQueue<>();
        long start = System.nanoTime();
        inParallel((wire, share) -> {
            long gap = betweenMoves.toNanos() / share.size();
            long offset = ThreadLocalRandom.current().nextLong(gap);
            for (int turn = 0; turn < time.toNanos() / gap; turn++) {
                long due = start + offset + turn * gap;
                while (System.nanoTime() < due) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                move(share.get(turn % share.size()), wire);
                delays.add(System.nanoTime() - due);
            }
        });
        return delays.stream()
                        .sorted()
                        .skip(delays.size() * 99L / 100)
                        .findFirst()
                        .orElseThrow()
                / 1e6;
    }

    int largestReply() {
        return largestReply.get();
    }

    long acknowledged() {
        return robots.stream().mapToLong(Robot::rounds).sum();
    }

    /** Acknowledged rounds that the database does not have. */
    long lost(JdbcClient database) {
        Map<String, Integer> stored = new HashMap<>();
        database.sql("select match_id, count(*) from rounds group by match_id").query((ResultSet row) -> {
            stored.put(row.getString(1), row.getInt(2));
        });
        return robots.stream()
                .mapToLong(robot -> Math.max(0, robot.rounds() - stored.getOrDefault(robot.matchId(), 0)))
                .sum();
    }

    /** Returns how many moves were made. */
    private int takeTurns(List<Robot> players, Wire wire, Duration time) {
        long end = System.nanoTime() + time.toNanos();
        int moves = 0;
        while (System.nanoTime() < end) {
            move(players.get(moves++ % players.size()), wire);
        }
        return moves;
    }

    private void move(Robot robot, Wire wire) {
        largestReply.accumulateAndGet(move.apply(robot, wire).body().getBytes(UTF_8).length, Math::max);
    }

    private void inParallel(BiConsumer<Wire, List<Robot>> work) {
        ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
        try {
            CompletableFuture.allOf(IntStream.range(0, CONNECTIONS)
                            .mapToObj(index -> CompletableFuture.runAsync(
                                    () -> {
                                        try (Wire wire = new Wire(server.port())) {
                                            work.accept(
                                                    wire,
                                                    robots.subList(
                                                            index * robots.size() / CONNECTIONS,
                                                            (index + 1) * robots.size() / CONNECTIONS));
                                        }
                                    },
                                    threads))
                            .toArray(CompletableFuture[]::new))
                    .join();
        } finally {
            threads.shutdown();
        }
    }
}
