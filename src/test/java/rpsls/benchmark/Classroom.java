package rpsls.benchmark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.rules.Weapon.SPOCK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** Pupils who open the game within ten seconds, side by side, with the requests that their browsers would send. */
final class Classroom {
    static final int THROWS = 3;

    static final int PUPILS = 300;
    static final Executor OWN_THREAD = task -> new Thread(task).start();

    private static final Duration ARRIVAL = Duration.ofSeconds(10);
    private static final Duration BETWEEN_THROWS = Duration.ofMillis(500);
    private static final int CONNECTIONS_EACH = 6;

    private Classroom() {}

    /** Fails if any request is refused, or any throw is not played. */
    static List<Robot> arriveAndPlay(Supplier<Wire> connect) {
        return arrive(PUPILS, connect, (wires, number) -> {
            Robot pupil = open(wires, "", "format=endless");
            for (int round = 0; round < THROWS; round++) {
                Bystanders.pause(BETWEEN_THROWS);
                pupil.play(wires.get(0), SPOCK);
            }
            return pupil;
        });
    }

    /** Gives each pupil a thread, a browser's connections and a number. The connections stay open until all are done. */
    static <T> List<T> arrive(int pupils, Supplier<Wire> connect, BiFunction<List<Wire>, Integer, T> visit) {
        Queue<Wire> open = new ConcurrentLinkedQueue<>();
        try {
            return IntStream.range(0, pupils)
                    .mapToObj(pupil -> CompletableFuture.supplyAsync(
                            () -> {
                                List<Wire> wires = Stream.generate(connect)
                                        .limit(CONNECTIONS_EACH)
                                        .toList();
                                open.addAll(wires);
                                return visit.apply(wires, pupil);
                            },
                            CompletableFuture.delayedExecutor(
                                    pupil * ARRIVAL.toMillis() / pupils, MILLISECONDS, OWN_THREAD)))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            open.forEach(Wire::close);
        }
    }

    /** Opens a page in a browser that has nothing in its cache. */
    static Robot open(List<Wire> wires, String path, String query) {
        Wire first = wires.get(0);
        Robot pupil = new Robot();
        Wire.Reply html = granted(first.get("/" + path, ""));
        pupil.keepCookies(html);
        fetchSideBySide(filesOf(Jsoup.parse(html.body())), wires, pupil.cookieHeader());
        granted(pupil.open(first, path, query));
        fetchSideBySide(List.of("offline-worker.js", "offline.html"), List.of(first), pupil.cookieHeader());
        return pupil;
    }

    private static List<String> filesOf(Document page) {
        List<String> files = new ArrayList<>(page.select("script[src]").eachAttr("src"));
        files.addAll(page.select("link[href]").eachAttr("href"));
        assertThat(files).hasSizeGreaterThanOrEqualTo(CONNECTIONS_EACH);
        return files.stream()
                .map(file -> file.replaceFirst("^\\./", ""))
                .distinct()
                .toList();
    }

    private static void fetchSideBySide(List<String> files, List<Wire> wires, String cookies) {
        for (int from = 0; from < files.size(); from += wires.size()) {
            List<String> batch = files.subList(from, Math.min(files.size(), from + wires.size()));
            IntStream.range(0, batch.size())
                    .mapToObj(file ->
                            wires.get(file).abandon("/" + batch.get(file), cookies + "Accept-Encoding: gzip, br\r\n"))
                    .toList()
                    .forEach(wire -> granted(wire.answer()));
        }
    }

    static Wire.Reply granted(Wire.Reply reply) {
        assertThat(reply.status()).as(reply::toString).isEqualTo(200);
        return reply;
    }
}
