package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;
import rpsls.support.Programs;
import rpsls.support.Wire;

/**
 * Measures the packaged game beside a bare Vaadin view, in the same run, all on loopback. With no arguments it runs
 * every part; {@code docs/performance.md} says what each one does.
 */
public final class Benchmark {

    private static final int PLAYERS = 1000;
    private static final Duration WARM_UP = Duration.ofSeconds(100);
    private static final Duration MEASURED = Duration.ofSeconds(10);
    private static final int STARTS = 3;
    private static final int KILLS = 20;

    private static final List<String> JVM = List.of("-Xmx512m");

    private final Path bareJar;
    private double bareClicks = Double.NaN;

    private Benchmark(Path bareJar) {
        this.bareJar = bareJar;
    }

    public static void main(String[] args) throws IOException {
        Benchmark benchmark = new Benchmark(BareJar.build());
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("start", benchmark::start);
        parts.put("bare", benchmark::bare);
        parts.put("sqlite", benchmark::sqlite);
        parts.put("postgres", benchmark::postgres);
        parts.put("growth", Growth::measure);
        parts.put("kill", Benchmark::kill);
        List<String> wanted = args.length == 0 ? List.copyOf(parts.keySet()) : List.of(args);
        if (!parts.keySet().containsAll(wanted)) {
            System.err.println("The parts are " + String.join(", ", parts.keySet()));
            System.exit(2);
        }
        wanted.forEach(part -> parts.get(part).run());
    }

    static GameServer game(String... settings) {
        return new GameServer(
                GameServer.JAR,
                Stream.of(
                                JVM.stream(),
                                Stream.of("--rpsls.limits.sessions=5000", "--rpsls.limits.sessions-per-address=5000"),
                                Stream.of(settings))
                        .flatMap(options -> options)
                        .toList());
    }

    private void start() {
        try (GameServer bare = new GameServer(bareJar, JVM);
                GameServer game = game()) {
            List<Double> bareSeconds = new ArrayList<>();
            List<Double> gameSeconds = new ArrayList<>();
            for (int run = 0; run < STARTS; run++) {
                bareSeconds.add(secondsToFirstPage(bare));
                gameSeconds.add(secondsToFirstPage(game));
            }
            Stream.of(bareSeconds, gameSeconds).forEach(Collections::sort);
            double ours = gameSeconds.get(STARTS / 2);
            double theirs = bareSeconds.get(STARTS / 2);
            System.out.printf(
                    Locale.ROOT, "Start-up: %.2f of the bare view's (%.1f s, to %.1f)%n", ours / theirs, ours, theirs);
        }
    }

    private static double secondsToFirstPage(GameServer server) {
        long start = System.nanoTime();
        try (Wire wire = new Wire(server.start().port())) {
            assertThat(wire.get("/", "").status()).isEqualTo(200);
            return (System.nanoTime() - start) / 1e9;
        } finally {
            server.kill();
        }
    }

    private void bare() {
        try (GameServer server = new GameServer(bareJar, JVM).start()) {
            Crowd.clicking(server, 8).flatOut(Duration.ofSeconds(1));
            long empty = liveBytes(server);
            Crowd crowd = Crowd.clicking(server, PLAYERS);
            crowd.warmUp(WARM_UP);
            bareClicks = crowd.flatOut(MEASURED);
            System.out.printf(
                    Locale.ROOT,
                    "Bare view: %.0f clicks a second, %d KB a player%n",
                    bareClicks,
                    (liveBytes(server) - empty) / PLAYERS / 1024);
        }
    }

    private void sqlite() {
        try (GameServer server = game().start()) {
            load("SQLite", server, server.database());
        }
    }

    private void postgres() {
        try (PostgresServer database = new PostgresServer();
                GameServer server =
                        game("--spring.datasource.url=" + database.url()).start()) {
            load("PostgreSQL", server, database.database());
        }
    }

    private void load(String label, GameServer server, JdbcClient database) {
        Crowd.playing(server, 8, "mind-reader").flatOut(Duration.ofSeconds(1));
        Duration warmUp = WARM_UP;
        for (String opponent : List.of("random", "mind-reader")) {
            long before = liveBytes(server);
            Crowd crowd = Crowd.playing(server, PLAYERS, opponent);
            crowd.warmUp(warmUp);
            double rounds = crowd.flatOut(MEASURED);
            double p99 = crowd.p99OnceASecond(10);
            assertThat(crowd.lost(database))
                    .as("acknowledged rounds that are not in the database")
                    .isZero();
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s: %.0f rounds a second (%.2f of the bare view), p99 %.1f ms, %d KB a player, replies up to %d bytes; all %d rounds stored%n",
                    label,
                    opponent,
                    rounds,
                    rounds / bareClicks,
                    p99,
                    (liveBytes(server) - before) / PLAYERS / 1024,
                    crowd.largestReply(),
                    crowd.acknowledged());
            warmUp = WARM_UP.dividedBy(5);
        }
    }

    private static long liveBytes(GameServer server) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = Programs.run(List.of(jcmd, String.valueOf(server.pid()), "GC.class_histogram"))
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }

    private static void kill() {
        try (GameServer server = new GameServer().start()) {
            Crowd crowd = Crowd.playing(server, 16, "random");
            long lost = 0;
            for (int kill = 1; kill <= KILLS; kill++) {
                long before = crowd.acknowledged();
                CompletableFuture<Void> killing = CompletableFuture.runAsync(
                        server::kill,
                        CompletableFuture.delayedExecutor(
                                ThreadLocalRandom.current().nextLong(1000, 2000), TimeUnit.MILLISECONDS));
                assertThatThrownBy(() -> crowd.flatOut(Duration.ofMinutes(1)))
                        .hasCauseInstanceOf(UncheckedIOException.class);
                killing.join();
                assertThat(crowd.acknowledged()).isGreaterThan(before);
                server.start();
                lost += crowd.lost(server.database());
                crowd.reopen("");
            }
            System.out.printf(
                    Locale.ROOT,
                    "%d kill -9 under load: %d of %d acknowledged rounds lost%n",
                    KILLS,
                    lost,
                    crowd.acknowledged());
            assertThat(lost).isZero();
        }
    }
}
