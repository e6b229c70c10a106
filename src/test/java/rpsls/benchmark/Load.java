package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;

/** A thousand live players on the game, beside a thousand on the bare view. */
final class Load implements AutoCloseable {

    private static final int PLAYERS = 1000;
    private static final int TURNS = 3;
    private static final Duration TURN = Duration.ofSeconds(3);
    private static final Duration ONE_SECOND = Duration.ofSeconds(1);
    private static final Duration PACED = Duration.ofSeconds(10);

    /** Latency is measured at this share of the measured peak. */
    private static final double STEADY = 0.4;

    /** Of 12 seconds each. The second opponent finds most of its code compiled. */
    private static final Map<String, Integer> MOST_STRETCHES = Map.of("random", 8, "mind-reader", 3);

    private GameServer bare;
    private Robots clicking;

    /** The baseline, which is started once and then waits for its turns. */
    Robots bare() {
        if (bare == null) {
            bare = Benchmark.server(BareJar.build()).start();
            Robots.clicking(bare, 8).flatOut(ONE_SECOND);
            long before = Jvm.liveBytes(bare);
            clicking = Robots.clicking(bare, PLAYERS);
            double warmUp = Median.secondsOf(() -> clicking.warmUp(4));
            Benchmark.report(
                    "Bare view: %.0f clicks a second, %.1f KB a player; warmed for %.0f s",
                    clicking.flatOut(TURN), kilobytesEach(bare, before), warmUp);
        }
        return clicking;
    }

    void onSqlite() {
        try (GameServer game = Benchmark.server(GameServer.JAR)) {
            measure("SQLite", game, game.database());
        }
    }

    void onPostgres() {
        try (PostgresServer postgres = new PostgresServer();
                GameServer game = Benchmark.server(GameServer.JAR, "--spring.datasource.url=" + postgres.url())) {
            measure("PostgreSQL", game, postgres.database());
        }
    }

    private void measure(String label, GameServer game, JdbcClient database) {
        Robots baseline = bare();
        Robots.playing(game.start(), 8).flatOut(ONE_SECOND);
        long before = Jvm.liveBytes(game);
        Robots crowd = Robots.playing(game, PLAYERS);
        for (String opponent : List.of("random", "mind-reader")) {
            if (!opponent.equals("random")) { // That is whom they have met.
                crowd.moveTo("opponent=" + opponent);
            }
            double warmUp = Median.secondsOf(() -> crowd.warmUp(MOST_STRETCHES.get(opponent)));
            double[] rates = Median.inTurns(TURNS, () -> crowd.flatOut(TURN), () -> baseline.flatOut(TURN));
            double p99 = crowd.p99(Duration.ofMillis(Math.round(1000 * PLAYERS / (STEADY * rates[0]))), PACED);
            assertThat(crowd.lost(database))
                    .as("acknowledged rounds that are not in the database")
                    .isZero();
            Benchmark.report(
                    "%s, %s: %.2f of the bare view (%.0f rounds a second, to %.0f clicks), p99 %.1f ms, %.1f KB a player,"
                            + " replies up to %d bytes; warmed for %.0f s; all %d rounds stored",
                    label,
                    opponent,
                    rates[0] / rates[1],
                    rates[0],
                    rates[1],
                    p99,
                    kilobytesEach(game, before),
                    crowd.largestReply(),
                    warmUp,
                    crowd.acknowledged());
        }
    }

    private static double kilobytesEach(GameServer server, long bytesBefore) {
        return (Jvm.liveBytes(server) - bytesBefore) / 1024.0 / PLAYERS;
    }

    @Override
    public void close() {
        if (bare != null) {
            bare.close();
        }
    }
}
