package rpsls.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Finds the programs that some tests need. Without one, those tests are skipped, unless the build forbids skipping. */
public final class Programs {

    private static final Set<String> ANNOUNCED = ConcurrentHashMap.newKeySet();

    private Programs() {}

    /** The first of these that can be run: each is a path, or a name to look for on {@code PATH}. */
    public static Path require(String howToGetIt, Stream<String> candidates) {
        List<String> folders =
                List.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1));
        return candidates
                .flatMap(name -> folders.stream().map(folder -> Path.of(folder).resolve(name)))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .orElseGet(() -> missing(howToGetIt));
    }

    /** Some systems let no ordinary user make a namespace, whatever is installed. */
    public static void assumeNamespaces() throws IOException, InterruptedException {
        Assumptions.assumeTrue(
                new ProcessBuilder("sh", "-c", "unshare -rmn true").start().waitFor() == 0, "It takes namespaces");
    }

    /** A program of the JDK that runs the tests. */
    public static String ofJdk(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** The command for a program that refuses to run as root, as PostgreSQL and PgBouncer do. */
    static List<String> notAsRoot(Path program, String... arguments) {
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
        }
        command.add(program.toString());
        command.addAll(List.of(arguments));
        return command;
    }

    /** Runs a command to its end, and returns what it printed. */
    public static String run(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(new File(System.getProperty("java.io.tmpdir")))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as("%s: %s", command, output)
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path missing(String howToGetIt) {
        if (Boolean.getBoolean("skipNothing")) {
            return Assertions.fail(howToGetIt);
        }
        if (ANNOUNCED.add(howToGetIt)) {
            System.err.println("SKIPPING TESTS. " + howToGetIt);
        }
        return Assumptions.abort(howToGetIt);
    }
}
