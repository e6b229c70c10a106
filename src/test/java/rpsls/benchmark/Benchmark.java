package rpsls.benchmark;

import com.google.errorprone.annotations.FormatMethod;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import rpsls.support.GameServer;

/**
 * Measures the packaged game beside a bare Vaadin view, in the same run, all on loopback. With no arguments it runs
 * every part; {@code docs/performance.md} says what each one does.
 */
public final class Benchmark {

    private static final List<String> OPTIONS = List.of(
            "-Xmx1g",
            "--rpsls.limits.sessions=5000",
            "--rpsls.limits.sessions-per-address=5000",
            "--rpsls.limits.matches-per-address=50000",
            // Robots send no heartbeats, and Vaadin would close their tabs after a quarter of an hour.
            "--vaadin.heartbeatInterval=-1");

    private Benchmark() {}

    public static void main(String[] args) {
        try (Load load = new Load()) {
            Map<String, Runnable> parts = new LinkedHashMap<>();
            parts.put("start", Startup::measure);
            parts.put("sight", FirstSight::measure);
            parts.put("bare", load::bare);
            parts.put("sqlite", load::onSqlite);
            parts.put("postgres", load::onPostgres);
            parts.put("growth", Growth::measure);
            parts.put("duels", DuelLoad::measure);
            parts.put("rooms", RoomLoad::measure);
            parts.put("class", Lesson::measure);
            parts.put("fair", Fairness::measure);
            parts.put("kill", Kills::measure);
            List<String> wanted = args.length == 0 ? List.copyOf(parts.keySet()) : List.of(args);
            if (!parts.keySet().containsAll(wanted)) {
                System.err.println("The parts are " + String.join(", ", parts.keySet()));
                System.exit(2);
            }
            double seconds = wanted.stream()
                    .mapToDouble(part -> {
                        double taken = Median.secondsOf(parts.get(part));
                        report("  (%s took %.0f s)", part, taken);
                        return taken;
                    })
                    .sum();
            report("All in %.1f minutes", seconds / 60);
        }
    }

    /** A server with the options that every measurement shares. */
    static GameServer server(Path jar, String... more) {
        return new GameServer(
                jar, Stream.concat(OPTIONS.stream(), Stream.of(more)).toList());
    }

    @FormatMethod
    static void report(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
