package rpsls.benchmark;

import java.util.List;
import rpsls.support.GameServer;
import rpsls.support.Programs;

/** What the JDK's tools can tell about a running server. */
final class Jvm {

    private Jvm() {}

    /** The size of all reachable objects, after a full collection. */
    static long liveBytes(GameServer server) {
        String histogram = Programs.run(
                        List.of(Programs.ofJdk("jcmd"), String.valueOf(server.pid()), "GC.class_histogram"))
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }

    /** The time that the JIT compiler has worked so far. */
    static double secondsCompiling(GameServer server) {
        List<String[]> table = Programs.run(List.of(Programs.ofJdk("jstat"), "-compiler", String.valueOf(server.pid())))
                .lines()
                .map(line -> line.strip().split("\\s+"))
                .toList();
        return Double.parseDouble(table.get(1)[List.of(table.get(0)).indexOf("Time")]);
    }
}
