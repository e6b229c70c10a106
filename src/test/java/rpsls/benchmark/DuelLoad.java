package rpsls.benchmark;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import rpsls.rules.Weapon;
import rpsls.support.GameServer;
import rpsls.support.Robot;
import rpsls.support.Seating;
import rpsls.support.Wire;

/** What duels cost while nobody throws, and how long a throw takes to reach the friend's screen. */
final class DuelLoad {
    private static final int DUELS = 100;
    private static final Duration WATCHED = Duration.ofSeconds(8);
    private static final int ROUNDS = 150;

    private record Pair(Robot host, Robot guest) {
        static Pair seated(Wire wire) {
            List<Robot> pair = Seating.duel(wire);
            return new Pair(pair.get(0), pair.get(1));
        }
    }

    private DuelLoad() {}

    static void measure() {
        try (GameServer game =
                        new GameServer("--logging.level.org.springframework.jdbc.core.JdbcTemplate=debug").start();
                Wire wire = new Wire(game.port())) {
            List<Pair> duels =
                    Stream.generate(() -> Pair.seated(wire)).limit(DUELS).toList();
            List<Robot> pages = duels.stream()
                    .flatMap(duel -> Stream.of(duel.host, duel.guest))
                    .toList();
            // While the later pairs were being seated the first went quiet, so their next polls have news to read.
            statementsASecond(game, wire, pages);
            double idle = statementsASecond(game, wire, pages);
            duels.forEach(duel -> Stream.of("resign", "confirm").forEach(button -> duel.guest.press(wire, button)));
            statementsASecond(game, wire, pages);
            Benchmark.report(
                    "%d idle duels: %.0f SQL statements a second, and %.0f once they are settled",
                    DUELS, idle, statementsASecond(game, wire, pages));
        }
        try (GameServer game = new GameServer().start()) {
            Benchmark.report("From a duel's throw to the reveal on the friend's page: %s", toReveal(game));
        }
    }

    /** Each page polls at the pace that it was told. Those of SQLite's upkeep, which go on in any case, are left out. */
    private static double statementsASecond(GameServer game, Wire wire, List<Robot> pages) {
        long before = statements(game);
        for (int second = 1; second <= WATCHED.toSeconds(); second++) {
            long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
            for (int page = 0; page < pages.size(); page++) {
                int turn = second + page;
                if (pages.get(page)
                        .pace()
                        .filter(pace -> turn % pace.toSeconds() == 0)
                        .isPresent()) {
                    pages.get(page).poll(wire);
                }
            }
            LockSupport.parkNanos(end - System.nanoTime());
        }
        return (statements(game) - before) / (double) WATCHED.toSeconds();
    }

    private static long statements(GameServer game) {
        return game.log()
                .lines()
                .filter(line -> line.contains("Executing prepared SQL statement") && !line.contains("[pragma"))
                .count();
    }

    /** The friend has moved and holds a long poll. The baseline is the reply to the throw itself. */
    private static String toReveal(GameServer game) {
        try (Wire wire = new Wire(game.port());
                Wire push = new Wire(game.port())) {
            Pair duel = Pair.seated(wire);
            double[] reply = new double[2 * ROUNDS];
            double[] reveal = new double[2 * ROUNDS];
            for (int round = 0; round < 2 * ROUNDS; round++) {
                int revealed = round + 1;
                duel.host.click(wire, "rock");
                CompletableFuture<Long> seen = CompletableFuture.supplyAsync(() -> {
                    while (duel.host.rounds() < revealed) {
                        duel.host.awaitPush(push);
                    }
                    return System.nanoTime();
                });
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
                long start = System.nanoTime();
                reply[round] = Median.secondsOf(() -> duel.guest.play(wire, Weapon.ROCK));
                reveal[round] = (seen.join() - start) / 1e9;
            }
            double there = Median.of(Arrays.copyOfRange(reveal, ROUNDS, 2 * ROUNDS));
            return String.format(
                    Locale.ROOT,
                    "%.1f ms, which is %.2f of the reply to the throw",
                    1000 * there,
                    there / Median.of(Arrays.copyOfRange(reply, ROUNDS, 2 * ROUNDS)));
        }
    }
}
