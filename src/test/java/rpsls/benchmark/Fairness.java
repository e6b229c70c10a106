package rpsls.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import rpsls.support.GameServer;
import rpsls.support.Nginx;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** A small server, directly and behind nginx: a school arrives, and then an address takes all that it may. */
final class Fairness {
    private static final String HEAP = "-Xmx256m";
    private static final String GREEDY = "127.0.0.2";
    private static final String SCHOOL = "127.0.0.3";
    private static final String ELSEWHERE = "127.0.0.4";
    private static final Duration WATCHED = Duration.ofSeconds(30);

    private Fairness() {}

    static void measure() {
        try (GameServer game = new GameServer(GameServer.JAR, List.of(HEAP)).start()) {
            measure("Directly", game, from -> new Wire(game.port(), from));
        }
        try (GameServer game =
                        new GameServer(GameServer.JAR, List.of(HEAP, "--server.servlet.context-path=/rpsls")).start();
                Nginx proxy = new Nginx(game.port(), game.port())) {
            measure("Behind nginx", game, proxy::wire);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void measure(String way, GameServer game, Function<String, Wire> connect) {
        try (Bystanders others = new Bystanders(game, () -> connect.apply(ELSEWHERE))) {
            long start = System.nanoTime();
            List<Robot> pupils = Classroom.arriveAndPlay(() -> connect.apply(SCHOOL));
            double seconds = (System.nanoTime() - start) / 1e9;
            pupils.forEach(pupil -> assertThat(Bystanders.stored(game, pupil)).isEqualTo(Classroom.THROWS));
            Benchmark.report(
                    "%s: %d pupils on a cold server were refused nothing, and had all played after %.0f s; %s",
                    way, pupils.size(), seconds, others.finish());
        }
        try (Greed greed = new Greed(game, () -> connect.apply(GREEDY));
                Bystanders others = new Bystanders(game, () -> connect.apply(ELSEWHERE))) {
            Bystanders.pause(WATCHED);
            Benchmark.report("%s: beside an address with %s; %s", way, greed.taken(), others.finish());
        }
        assertThat(game.log()).doesNotContain("OutOfMemoryError");
    }
}
