package rpsls.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A command that serves a loopback port until it is closed. */
public final class Daemon implements AutoCloseable {
    private final Process process;

    public Daemon(List<String> command, int port) throws IOException {
        Path output = Scratch.folder("daemon").resolve("output");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        await().atMost(Duration.ofMinutes(2)).until(() -> !process.isAlive() || Scratch.isListening(port));
        assertThat(process.isAlive()).as("%s", Files.readString(output)).isTrue();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
