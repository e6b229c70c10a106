package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static rpsls.rules.Weapon.ROCK;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import rpsls.Version;
import rpsls.support.GameServer;
import rpsls.support.Programs;
import rpsls.support.ReleasedData;
import rpsls.support.Robot;
import rpsls.support.Scratch;
import rpsls.support.Wire;

class StartupIT {

    @ParameterizedTest
    @CsvSource({
        "--version, RPSLS \\d+\\.\\d+\\.\\d+\\S*\\s*",
        "--help, (?s)Usage: .*move-to-postgres.*--rpsls.data-dir.*"
    })
    void aQuestionIsAnsweredWithoutStartingTheGame(String question, String answer) {
        Path data = Scratch.folder("question").resolve("data");

        String said = Programs.run(List.of(
                Programs.ofJdk("java"),
                "-jar",
                GameServer.JAR.toAbsolutePath().toString(),
                "--rpsls.data-dir=" + data,
                question));

        assertThat(said).matches(answer);
        assertThat(data).doesNotExist();
    }

    @Test
    void anUnusableDataFolderStopsStartUpWithAShortMessage() throws Exception {
        Path file = Files.createFile(Scratch.folder("data").resolve("not-a-folder"));

        try (GameServer server = new GameServer("--rpsls.data-dir=" + file)) {
            assertIsShortAndSays(
                    server.failToStart(), "The data folder " + file + " cannot be used: a file is in its place");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rpsls.public-url=play.example.org, https://",
        "rpsls.datadirectory=x, rpsls.datadirectory",
        "rpsls.limits.open-rooms=many, rpsls.limits.open-rooms"
    })
    void aWrongSettingStopsStartUpWithItsName(String setting, String said) throws Exception {
        try (GameServer server = new GameServer("--" + setting)) {
            assertThat(server.failToStart()).contains(said).doesNotContain("\tat ");
        }
    }

    @Test
    void itStartsWithATempFolderThatIsMountedNoexec() throws Exception {
        Path temp = Scratch.folder("noexec");
        Path data = Scratch.folder("data");
        String mount = "unshare -rm sh -c 'mount -t tmpfs -o noexec tmpfs " + temp + " && %s'";
        Programs.assumeNamespaces();

        Programs.run(List.of(
                "sh",
                "-c",
                mount.formatted(String.join(
                        " ",
                        Programs.ofJdk("java"),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temp,
                        "-Dspring.context.exit=onRefresh",
                        "-jar",
                        GameServer.JAR.toAbsolutePath().toString(),
                        "--server.address=127.0.0.1",
                        "--server.port=0",
                        "--rpsls.data-dir=" + data))));

        assertThat(data.resolve("rpsls.db")).isNotEmptyFile();
    }

    @Test
    void aTakenPortStopsStartUpWithAShortMessage() throws Exception {
        try (GameServer server = new GameServer();
                ServerSocket taken = new ServerSocket(server.port(), 0, InetAddress.getLoopbackAddress())) {
            assertIsShortAndSays(server.failToStart(), "Port " + taken.getLocalPort() + " was already in use");
        }
    }

    @Test
    void aDatabaseOutOfReachStopsStartUpWithoutShowingItsPassword() throws Exception {
        String url = "jdbc:postgresql://127.0.0.1:" + Scratch.freePort() + "/rpsls";

        try (GameServer server = new GameServer("--spring.datasource.url=" + url + "?password=hunter2")) {
            assertIsShortAndSays(server.failToStart(), "The database " + url + " cannot be used");
            assertThat(server.log()).doesNotContain("hunter2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//app:hunter2@127.0.0.1/rpsls",
                "//app:hunter2/rpsls",
                "//127.0.0.1/rpsls?password=${hunter2}",
            })
    void aUrlThatCannotBeUsedStopsTheGameAndTheMoveWithoutShowingItsPassword(String address) throws Exception {
        String url = "--spring.datasource.url=jdbc:postgresql:" + address;
        try (GameServer server = new GameServer(url).on(ReleasedData.dataFolder())) {
            assertIsShortAndSays(server.failToStart(), "spring.datasource.url");
            assertThat(server.log()).doesNotContain("hunter2");

            String move = Programs.run(List.of(
                    "sh",
                    "-c",
                    "! \"$@\"",
                    "sh",
                    Programs.ofJdk("java"),
                    "-jar",
                    GameServer.JAR.toAbsolutePath().toString(),
                    "move-to-postgres",
                    "--rpsls.data-dir=" + server.databaseFile().getParent(),
                    url));
            assertIsShortAndSays(move, "spring.datasource.url");
            assertThat(move).doesNotContain("hunter2");
        }
    }

    @Test
    void itSaysWhereToPlayStopsGracefullyAndRefusesNewerDataUntouched() throws Exception {
        try (GameServer server = new GameServer().start()) {
            await().untilAsserted(() -> assertThat(server.log())
                    .contains("Play at %s (RPSLS %s, with its data in %s)"
                            .formatted(
                                    server.url(),
                                    Version.NUMBER,
                                    server.databaseFile().getParent())));
            assertThat(server.stop())
                    .as("the status that the systemd unit takes for success")
                    .isEqualTo(143);
            assertThat(Path.of(server.databaseFile() + "-wal"))
                    .as("the log of a database that was closed")
                    .doesNotExist();
            server.database().sql("""
                    insert into flyway_schema_history
                        (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                    values (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', 1, true)""").update();
            byte[] before = Files.readAllBytes(server.databaseFile());

            assertIsShortAndSays(server.failToStart(), "written by a newer release");

            assertThat(server.databaseFile()).hasBinaryContent(before);
        }
    }

    @Test
    void metricsCanBeSwitchedOnAndADeletedDataFolderRefusesThrowsAndFailsReadiness() {
        try (GameServer server = new GameServer("--rpsls.metrics=true").start();
                Wire wire = new Wire(server.port())) {
            Robot robot = new Robot();
            robot.open(wire, "", "");
            robot.play(wire, ROCK);
            await().until(() -> wire.get("/actuator/health/readiness", "").status() == 200);

            assertThat(wire.get("/actuator/prometheus", "").body())
                    .contains("jvm_memory_used_bytes", "hikaricp_connections");

            FileSystemUtils.deleteRecursively(server.databaseFile().getParent().toFile());
            await().until(() -> wire.get("/actuator/health/readiness", "").status() == 503);

            assertThat(robot.click(wire, "rock").body()).contains("deleted or replaced");
            assertThat(robot.rounds()).isOne();
            assertThat(server.log()).contains(server.databaseFile() + " was deleted or replaced");
        }
    }

    static void assertIsShortAndSays(String output, String cause) {
        assertThat(output).contains(cause).doesNotContain("\tat ", "Exception");
        assertThat(output.lines()).hasSizeLessThan(25);
    }
}
