package rpsls.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.util.FileSystemUtils;
import rpsls.support.Programs;

/** The jar of the release that first sight is compared with, built from the repository's history. */
final class ReleasedJar {
    private static final String COMMIT = "f5e4b9b";

    private ReleasedJar() {}

    static Path build() {
        Path clone = Path.of("target", "released").toAbsolutePath();
        Path jar = clone.resolve("target/rpsls.jar");
        if (!Files.exists(jar)) {
            FileSystemUtils.deleteRecursively(clone.toFile());
            Programs.run(List.of(
                    "git",
                    "clone",
                    "--no-checkout",
                    Path.of("").toAbsolutePath().toString(),
                    clone.toString()));
            Programs.run(List.of("git", "-C", clone.toString(), "checkout", COMMIT));
            Programs.run(List.of(
                    "mvn", "--quiet", "--file", clone.toString(), "-P", "!lint", "-Dmaven.test.skip", "package"));
        }
        return jar;
    }
}
