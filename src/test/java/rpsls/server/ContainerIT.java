package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static rpsls.rules.Weapon.ROCK;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;
import org.yaml.snakeyaml.Yaml;
import rpsls.support.Daemon;
import rpsls.support.Manual;
import rpsls.support.Programs;
import rpsls.support.Robot;
import rpsls.support.Scratch;
import rpsls.support.Wire;

/** Runs the commands of {@code docs/Dockerfile} under the conditions of {@code docs/compose.yaml}, in namespaces and with no image. */
class ContainerIT {
    /** It is given the volume, the user and the command. Its mounts are its own, and end with it. */
    private static final String CONTAINER = """
            mount --bind "$VOLUME" "$VOLUME" &&
            mount --rbind "$PWD" "$PWD" && mount -o remount,bind,ro "$PWD" &&
            mount --rbind /tmp /tmp && mount -o remount,bind,ro /tmp &&
            mount -o remount,bind,ro / &&
            test ! -w /tmp && exec unshare --map-user="$USER" --map-group="$USER" "$@"
            """;

    private final ObjectMapper json = new ObjectMapper();
    private final Path root = Scratch.folder("image");
    private final int port = Scratch.freePort();

    @Test
    void theImagesCommandsBuildTheGameAndServeItWithNothingWritableButTheVolume() throws Exception {
        Programs.require("The health check needs curl: apt install curl", Stream.of("curl"));
        Programs.assumeNamespaces();
        assertThat(Manual.file("Dockerfile")).as("what Railway refuses").doesNotContain("VOLUME");
        buildTheJar();
        Path volume = Files.createDirectory(root.resolve("data"));
        Programs.run(Manual.shell(root, "java " + instruction("RUN java")));
        assertThatThrownBy(() -> Programs.run(container(volume, "FLY_APP_NAME=game")))
                .hasMessageContaining("the folder " + volume + " is wiped at each deploy");
        List<String> healthCheck = Manual.shell(root, instruction("HEALTHCHECK \\S+ CMD"), "PORT=" + port);
        assertThatThrownBy(() -> Programs.run(healthCheck)).isInstanceOf(AssertionError.class);

        try (Daemon container = new Daemon(container(volume), port);
                Wire wire = new Wire(port)) {
            await().untilAsserted(() -> Programs.run(healthCheck));
            Robot player = new Robot();
            player.open(wire, "", "");
            player.play(wire, ROCK);

            assertThat(player.rounds()).isOne();
            assertThat(wire.get("/pictures/3-1-wdlww.png", "").status()).isEqualTo(200);
            assertThat(volume.resolve("rpsls.db")).isNotEmptyFile();
            assertThat(wire.get("/rpsls.db", "").body()).doesNotStartWith("SQLite");
        }
    }

    /** Runs the first stage on nothing but what it copies from the repository. */
    private void buildTheJar() throws IOException {
        Programs.require("The image is built with Maven: put mvn on PATH.", Stream.of("mvn"));
        for (MatchResult copy : Pattern.compile("\nCOPY ([^-]\\S*) (\\S+)")
                .matcher(Manual.file("Dockerfile"))
                .results()
                .toList()) {
            assertThat(copy.group(1)).doesNotStartWith("target");
            copy(copy.group(1), relocated(copy.group(2)));
        }
        Programs.run(Manual.shell(root, "mvn " + instruction("RUN mvn")));
        String[] jar = instruction("COPY --from=build").split(" ", -1);
        copy(jar[0], jar[1]);
    }

    private static void copy(String from, String to) throws IOException {
        Files.createDirectories(Path.of(to).getParent());
        FileSystemUtils.copyRecursively(Path.of(from), Path.of(to));
    }

    private List<String> container(Path volume, String... platformsVariables) throws IOException {
        JsonNode service = json.<JsonNode>valueToTree(new Yaml().load(Manual.file("compose.yaml")))
                .at("/services/game");
        assertThat(service.path("read_only").asBoolean()).isTrue();
        assertThat(relocated(service.at("/volumes/0").asText())).isEqualTo("data:" + volume);
        assertThat(service.at("/ports/0").asText()).endsWith(":" + instruction("EXPOSE"));
        String user = instruction("USER").replaceFirst(":.*", "");
        assertThat(Integer.parseInt(user)).isPositive();

        List<String> variables = new ArrayList<>(List.of(
                "PORT=" + port,
                "SERVER_ADDRESS=127.0.0.1",
                "JDK_JAVA_OPTIONS=-Xshare:on", // Fails if the archive cannot be used.
                "VOLUME=" + volume,
                "USER=" + user,
                "CONTAINER=" + CONTAINER));
        variables.addAll(List.of(platformsVariables));
        service.path("environment")
                .properties()
                .forEach(variable -> variables.add(
                        variable.getKey() + "=" + variable.getValue().asText()));
        String entrypoint = String.join(" ", json.readValue(instruction("ENTRYPOINT"), String[].class));
        return Manual.shell(
                Path.of(root + instruction("WORKDIR")),
                "exec unshare -rm sh -c \"$CONTAINER\" sh " + entrypoint,
                variables.toArray(String[]::new));
    }

    /** The rest of the Dockerfile's line that starts like this. */
    private String instruction(String start) throws IOException {
        return relocated(
                Robot.first("\n" + start + " (.*)", Manual.file("Dockerfile").replace("\\\n", "")));
    }

    private String relocated(String text) {
        return text.replaceAll("/(source|app|build|data)\\b", root + "$0");
    }
}
