package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.server.StartupIT.assertIsShortAndSays;

import java.util.List;
import org.junit.jupiter.api.Test;
import rpsls.support.GameServer;
import rpsls.support.PostgresServer;
import rpsls.support.Programs;
import rpsls.support.ReleasedData;
import rpsls.support.Robot;
import rpsls.support.Scratch;
import rpsls.support.Wire;

/** The jar with the variables that a hosting platform sets. */
class PlatformIT {
    private static final String PASSWORD = "hunter2/@+${x}";

    @Test
    void aPlatformsPortAndDatabaseAreUsedOnceThePlayersHaveBeenMoved() throws Exception {
        int port = Scratch.freePort();
        try (PostgresServer postgres = new PostgresServer();
                GameServer server = new GameServer().on(ReleasedData.dataFolder())) {
            postgres.addOwner("app", PASSWORD);
            String url = "postgres://app:hunter2%2F%40+${x}@127.0.0.1:" + postgres.port()
                    + "/app?sslmode=disable&application_name=game";
            server.with("PORT", String.valueOf(port)).with("DATABASE_URL", url);

            String refusal = server.failToStart();
            assertIsShortAndSays(refusal, "DATABASE_URL leads to a database with no players");
            String move = Robot.first("java -jar rpsls.jar (.*)", refusal);
            Programs.run(List.of(
                    "env",
                    "DATABASE_URL=" + url,
                    "sh",
                    "-c",
                    Programs.ofJdk("java") + " -jar " + GameServer.JAR.toAbsolutePath() + " " + move));

            assertThat(server.start().port()).isEqualTo(port);
            try (Wire wire = new Wire(port)) {
                assertThat(wire.get("/stats/export", "Cookie: rpsls_player=" + ReleasedData.GUEST_COOKIE + "\r\n")
                                .body())
                        .contains("Zoë 李");
            }
            assertThat(postgres.database()
                            .sql("select distinct application_name from pg_stat_activity where usename = 'app'")
                            .query(String.class)
                            .list())
                    .contains("game");
            assertThat(server.log()).doesNotContain("hunter2");
        }
    }

    @Test
    void theGamesOwnPasswordWinsAndAWrongOneStopsStartUpUnshown() throws Exception {
        try (PostgresServer postgres = new PostgresServer();
                GameServer server = new GameServer("--spring.datasource.password=hunter3")) {
            postgres.addOwner("app", "hunter2");
            server.with("DATABASE_URL", "postgresql://app:hunter2@127.0.0.1:" + postgres.port() + "/app");

            assertIsShortAndSays(server.failToStart(), "password authentication failed");
            assertThat(server.log()).contains("Check DATABASE_URL").doesNotContain("hunter");
        }
    }

    @Test
    void aPortThatIsNoNumberStopsStartUp() throws Exception {
        try (GameServer server = new GameServer().with("PORT", "http")) {
            assertIsShortAndSays(server.failToStart(), "PORT");
        }
    }

    @Test
    void theGamesOwnPortAndDatabaseWin() {
        try (GameServer server = new GameServer("--server.port=0", "--spring.datasource.url=")
                .with("PORT", "http")
                .with("DATABASE_URL", "mysql://127.0.0.1/other")) {
            assertThat(server.start().databaseFile()).isNotEmptyFile();
        }
    }
}
