package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import rpsls.support.GameServer;
import rpsls.support.Scratch;

class StartupIT {

    @Test
    void anUnusableDataFolderStopsStartUpWithAShortMessage() throws Exception {
        Path file = Files.createFile(Scratch.folder("data").resolve("not-a-folder"));

        try (GameServer server = new GameServer("--rpsls.data-dir=" + file)) {
            assertIsShortAndSays(
                    server.failToStart(), "The data folder " + file + " cannot be used: a file is in its place");
        }
    }

    @Test
    void aTakenPortStopsStartUpWithAShortMessage() throws Exception {
        try (GameServer server = new GameServer();
                ServerSocket taken = new ServerSocket(server.port(), 0, InetAddress.getLoopbackAddress())) {
            assertIsShortAndSays(server.failToStart(), "Port " + taken.getLocalPort() + " was already in use");
        }
    }

    private static void assertIsShortAndSays(String output, String cause) {
        assertThat(output).contains(cause).doesNotContain("\tat ", "Exception");
        assertThat(output.lines()).hasSizeLessThan(25);
    }
}
