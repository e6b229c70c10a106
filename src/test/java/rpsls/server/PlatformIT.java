package rpsls.server;

import static org.assertj.core.api.Assertions.assertThat;
import static rpsls.server.StartupIT.assertIsShortAndSays;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rpsls.Platform;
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
    private static final String ONE_SESSION = "--rpsls.limits.sessions-per-address=1";
    private static final String NEW_TAB = "/?location=&v-r=init";

    @Test
    void withNoDatabaseItStopsAndSaysHowToKeepTheData() throws Exception {
        try (GameServer server = new GameServer().with("DYNO", "web.1")) {
            String refusal = server.failToStart();

            assertIsShortAndSays(refusal, "is wiped at each deploy");
            assertThat(refusal).contains("DATABASE_URL", "RPSLS_DATADIR");
            assertThat(server.databaseFile()).doesNotExist();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DYNO, web.1, X-Forwarded-For",
        "K_SERVICE, game, X-Forwarded-For",
        "FLY_APP_NAME, game, Fly-Client-IP",
        "RENDER, true, CF-Connecting-IP",
        "RAILWAY_PROJECT_ID, 0b5e, X-Real-IP"
    })
    void itsProxyIsBelievedAndAVisitorIsNot(String variable, String value, String header) {
        try (GameServer server = new GameServer(ONE_SESSION)
                        .with(variable, value)
                        .with("RPSLS_DATADIR", "data")
                        .start();
                Wire proxy = new Wire(server.port(), "127.0.0.2")) {
            for (String visitor : List.of("192.0.2.1", "192.0.2.2", "10.0.0.3")) {
                Wire.Reply first =
                        proxy.get(NEW_TAB, "X-Forwarded-Proto: https\r\n" + header + ": " + visitor + "\r\n");
                assertThat(first.status()).as(visitor).isEqualTo(200);
                assertThat(first.headers().lines().filter(line -> line.startsWith("Set-Cookie")))
                        .hasSize(2)
                        .allMatch(cookie -> cookie.contains("; Secure"));

                String forged = inEveryHeader("198.51.100.1") + header + ": 198.51.100.2, " + visitor + "\r\n";
                assertThat(proxy.get(NEW_TAB, forged).status()).as(visitor).isEqualTo(429);
            }
        }
    }

    @Test
    void offAPlatformNoPlatformsHeaderCounts() {
        try (GameServer server = new GameServer(ONE_SESSION)
                        .with("RENDER", "gpu")
                        .with("DYNO", "")
                        .start();
                Wire stranger = new Wire(server.port(), "127.0.0.2");
                Wire ownProxy = new Wire(server.port())) {
            assertThat(stranger.get(NEW_TAB, inEveryHeader("198.51.100.1")).status())
                    .isEqualTo(200);
            assertThat(stranger.get(NEW_TAB, inEveryHeader("198.51.100.2")).status())
                    .isEqualTo(429);

            String added = "X-Forwarded-For: 192.0.2.1\r\n";
            assertThat(ownProxy.get(NEW_TAB, inEveryHeader("198.51.100.3") + added)
                            .status())
                    .isEqualTo(200);
            assertThat(ownProxy.get(NEW_TAB, inEveryHeader("198.51.100.4") + added)
                            .status())
                    .isEqualTo(429);
        }
    }

    @Test
    void aFolderThatHoldsAGameOpensUnnamedAndProxiesThatTheHostNamesArePassedOver() {
        try (GameServer server = new GameServer(ONE_SESSION)
                        .on(ReleasedData.dataFolder())
                        .with("DYNO", "web.1")
                        .with("SERVER_TOMCAT_REMOTEIP_INTERNALPROXIES", "127\\..*|203\\.0\\.113\\.9")
                        .start();
                Wire proxy = new Wire(server.port(), "127.0.0.2")) {
            for (String visitor : List.of("192.0.2.1", "192.0.2.2")) {
                assertThat(proxy.get(NEW_TAB, "X-Forwarded-For: " + visitor + ", 203.0.113.9\r\n")
                                .status())
                        .isEqualTo(200);
            }
        }
    }

    private static String inEveryHeader(String address) {
        return Stream.of(Platform.values())
                .map(platform -> platform.addressHeader() + ": " + address + "\r\n")
                .collect(Collectors.joining());
    }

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
