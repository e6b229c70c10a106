package rpsls.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** The jar, unpacked and with a class-data-sharing archive, by the recipe in {@code docs/hosting.md}. It starts far sooner. */
public record SharedClasses(Path folder) {

    /** Makes it once for each build of the jar and each set of options, whichever JVM asks first. */
    public static synchronized SharedClasses of(List<String> options) {
        long built = GameServer.JAR.toFile().lastModified();
        SharedClasses shared = new SharedClasses(Path.of("target", "shared-classes-" + built + "-" + options.hashCode())
                .toAbsolutePath());
        try (FileChannel turn = FileChannel.open(
                Path.of(shared.folder + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (!Files.exists(shared.archive())) {
                shared.make(options);
            }
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path jar() {
        return folder.resolve("rpsls.jar");
    }

    public Path archive() {
        return folder.resolve("rpsls.jsa");
    }

    private void make(List<String> options) {
        String java = Programs.ofJdk("java");
        Programs.run(List.of(
                java,
                "-Djarmode=tools",
                "-jar",
                GameServer.JAR.toAbsolutePath().toString(),
                "extract",
                "--force",
                "--destination",
                folder.toString()));
        List<String> training = new ArrayList<>(
                List.of(java, "-XX:ArchiveClassesAtExit=" + archive(), "-Dspring.context.exit=onRefresh"));
        training.addAll(options);
        training.addAll(List.of(
                "-jar",
                jar().toString(),
                "--spring.datasource.url=",
                "--rpsls.data-dir=" + Scratch.folder("training")));
        Programs.run(training);
    }
}
