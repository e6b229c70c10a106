package rpsls.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rpsls.support.GameServer;
import rpsls.support.Scratch;

/** Makes the baseline's jar from the game's: the same packaging, without the game or the libraries that only it needs. */
final class BareJar {

    private static final Pattern GAMES_OWN = Pattern.compile(
            "/BOOT-INF/(classpath.idx|classes/(rpsls|db|messages|application).*"
                    + "|lib/(flyway|sqlite|postgresql|Hikari|spring-jdbc|spring-tx|spring-boot-actuator|micrometer-(core|registry|jakarta)"
                    + "|prometheus|HdrHistogram|LatencyUtils|caffeine|bucket4j|core-3|icu4j|line-awesome).*)|.*META-INF/spring.factories");

    private BareJar() {}

    static Path build() {
        try {
            return strip(Files.copy(GameServer.JAR, Scratch.folder("bare").resolve("bare.jar")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path strip(Path jar) throws IOException {

        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"));
                Stream<Path> classes = Files.list(Path.of("target", "test-classes", "bare"))) {
            for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
                if (GAMES_OWN.matcher(entry.toString()).matches()) {
                    Files.delete(entry);
                }
            }
            Path folder = Files.createDirectories(zip.getPath("/BOOT-INF/classes/bare"));
            for (Path compiled : classes.toList()) {
                Files.copy(compiled, folder.resolve(compiled.getFileName().toString()));
            }
            Path manifest = zip.getPath("/META-INF/MANIFEST.MF");
            Files.writeString(manifest, Files.readString(manifest).replace("rpsls.Application", "bare.BareApp"));
            Files.writeString(
                    zip.getPath("/BOOT-INF/classes/application.properties"),
                    "vaadin.productionMode=true\nvaadin.allowed-packages=bare\nlogging.level.root=warn\n");
        }
        return jar;
    }
}
