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
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import rpsls.support.Robot;
import rpsls.support.Wire;

/** 300 pupils who open the game within ten seconds, side by side, with the requests that their browsers would send. */
final class Classroom {
    static final int THROWS = 3;

    private static final int PUPILS = 300;
    private static final Duration ARRIVAL = Duration.ofSeconds(10);
    private static final Duration BETWEEN_THROWS = Duration.ofMillis(500);
    private static final int CONNECTIONS_EACH = 6;
    private static final Executor OWN_THREAD = task -> new Thread(task).start();

    private Classroom() {}

    /** Fails if any request is refused, or any throw is not played. */
    static List<Robot> arriveAndPlay(Supplier<Wire> connect) {
        Queue<Wire> open = new ConcurrentLinkedQueue<>();
        try {
            return IntStream.range(0, PUPILS)
                    .mapToObj(pupil -> CompletableFuture.supplyAsync(
                            () -> {
                                List<Wire> wires = Stream.generate(connect)
                                        .limit(CONNECTIONS_EACH)
                                        .toList();
                                open.addAll(wires);
                                return visit(wires);
                            },
                            CompletableFuture.delayedExecutor(
                                    pupil * ARRIVAL.toMillis() / PUPILS, MILLISECONDS, OWN_THREAD)))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            open.forEach(Wire::close);
        }
    }

    private static Robot visit(List<Wire> wires) {
        Wire first = wires.get(0);
        Robot pupil = new Robot();
        Wire.Reply html = granted(first.get("/", ""));
        pupil.keepCookies(html);
        fetchSideBySide(filesOf(Jsoup.parse(html.body())), wires, pupil.cookieHeader());
        granted(pupil.open(first, "", "format=endless"));
        fetchSideBySide(List.of("offline-worker.js", "offline.html"), wires, pupil.cookieHeader());
        for (int round = 0; round < THROWS; round++) {
            LockSupport.parkNanos(BETWEEN_THROWS.toNanos());
            pupil.play(first, SPOCK);
        }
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

    private static Wire.Reply granted(Wire.Reply reply) {
        assertThat(reply.status()).as(reply::toString).isEqualTo(200);
        return reply;
    }
}
