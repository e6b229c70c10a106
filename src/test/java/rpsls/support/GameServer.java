package rpsls.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteDataSource;

/** A packaged jar, run as a process in a folder of its own, on loopback. */
public final class GameServer implements AutoCloseable {

    /** The one that was just built, unless the system property {@code jar} names another. */
    public static final Path JAR = Path.of(System.getProperty("jar", "target/rpsls.jar"));

    /** Only the quick compiler, and the simplest collector. */
    static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final Pattern STARTED = Pattern.compile("Tomcat started on port (\\d+)");

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static {
        // As long as a test waits for a page. A pool that has lost its database can take ten seconds to find it again.
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
    }

    private final Path folder = Scratch.folder("server");

    private final Path jar;
    private final List<String> options;
    private final Map<String, String> variables = new HashMap<>(Map.of("DATABASE_URL", ""));
    private Process process;

    /** 0 until the jar has picked one, or a test has asked for it. */
    private int port;

    /** A server that starts quickly. Options that start with {@code --} go to the game, and the rest to the JVM. */
    public GameServer(String... options) {
        this(SharedClasses.of(QUICK), options);
    }

    private GameServer(SharedClasses shared, String[] options) {
        this(
                shared.jar(),
                Stream.of(QUICK, List.of("-XX:SharedArchiveFile=" + shared.archive()), List.of(options))
                        .flatMap(List::stream)
                        .toList());
    }

    public GameServer(Path jar, List<String> options) {
        this.jar = jar.toAbsolutePath();
        this.options = options;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Takes over a data folder. */
    public GameServer on(Path data) {
        assertThat(data.toFile().renameTo(databaseFile().getParent().toFile())).isTrue();
        return this;
    }

    /** Sets an environment variable. With {@code PORT}, the jar is told its port in no other way. */
    public GameServer with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    /** It keeps its port from one start to the next, for the sake of open pages. */
    public GameServer start() {
        int logged = process == null ? 0 : log().length();
        launch();
        Supplier<Optional<MatchResult>> started =
                () -> STARTED.matcher(log().substring(logged)).results().findFirst();
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> !process.isAlive() || started.get().isPresent());
        assertThat(process.isAlive()).as(this::log).isTrue();
        port = Integer.parseInt(started.get().orElseThrow().group(1));
        return this;
    }

    /** The jar picks the port, so nothing else can have taken it meanwhile. */
    public GameServer startOnAnyPort() {
        port = 0;
        return start();
    }

    /** Starts a server that is expected to refuse, and returns what it said. */
    public String failToStart() throws InterruptedException {
        launch();
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        assertThat(process.exitValue()).isNotZero();
        return log();
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Asks the server to stop, as systemd does, and returns its exit status. */
    public int stop() {
        process.destroy();
        return process.onExit().join().exitValue();
    }

    public long pid() {
        return process.pid();
    }

    public Path databaseFile() {
        return folder.resolve("data/rpsls.db");
    }

    /** Asked before the first start, it picks the port that the jar is to have. */
    public int port() {
        if (port == 0) {
            port = Scratch.freePort();
        }
        return port;
    }

    public String url() {
        return "http://localhost:" + port + "/";
    }

    /** The server's SQLite file, for looking behind the page. */
    public JdbcClient database() {
        SQLiteDataSource file = new SQLiteDataSource();
        file.setUrl("jdbc:sqlite:" + databaseFile());
        return JdbcClient.create(file);
    }

    public String log() {
        try {
            return Files.readString(folder.resolve("log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
    }

    private void launch() {
        List<String> command = new ArrayList<>();
        command.add(Programs.ofJdk("java"));
        options.stream().filter(option -> !option.startsWith("--")).forEach(command::add);
        command.addAll(List.of(
                "-jar",
                jar.toString(),
                "--server.address=127.0.0.1",
                "--logging.level.org.springframework.boot.web.embedded.tomcat.TomcatWebServer=info"));
        if (!variables.containsKey("PORT")) {
            command.add("--server.port=" + port);
        }
        options.stream().filter(option -> option.startsWith("--")).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(variables);
        try {
            process = builder.directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(
                            folder.resolve("log").toFile()))
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
